// All of the site's HTML comes from React, which quotes every attribute and escapes these five characters in text.
// That is why patterns can read it safely.

const ENTITIES: Record<string, string> = { '&quot;': '"', '&amp;': '&', '&#x27;': "'", '&lt;': '<', '&gt;': '>' };

export function unescapeHtml(escaped: string): string {
  return escaped.includes('&')
    ? escaped.replace(/&(?:quot|amp|#x27|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity)
    : escaped;
}

/** Text as it must stand in XML or HTML that React does not write. XML allows no control character at all. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
}
