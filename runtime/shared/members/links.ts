export function directionsHref(address: string): string {
  return `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(address)}&travelmode=driving`;
}

export function websiteLabel(website: string): string {
  return website.replace(/^https?:\/\//, '');
}
