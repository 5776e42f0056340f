# Old addresses, and where each now leads. For example:
#   - { from: /old/guidelines.html, to: /guidelines }
#   - { from: /files/lead.pdf, to: "https://example.org/lead" }
redirects:
