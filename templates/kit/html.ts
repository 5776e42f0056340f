// All of the site's HTML comes from React, which quotes every attribute and escapes these five characters in text.
// That is why patterns can read it safely.

const ENTITIES: Record<string, string> = { '&quot;': '"', '&amp;': '&', '&#x27;': "'", '&lt;': '<', '&gt;': '>' };

export function unescapeHtml(escaped: string): string {
  return escaped.includes('&')
    ? escaped.replace(/&(?:quot|amp|#x27|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity)
    : escaped;
}
