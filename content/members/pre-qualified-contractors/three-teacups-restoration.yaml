sample: true
id: 23
contacts:
  - company: Three Teacups Restoration
    name: Leah Ejemplo
    phone: 519-555-0131 ext. 165
    email: leah@three-teacups.example.com
    address: 541 Exemplar Boulevard, Suite 200
    city: Guelph
    province: Ontario
    postal: N1H 2P5
    website: three-teacups.example.com
    latitude: 43.5468
    longitude: -80.2648
services: [asbestos, lead, mould, vermiculite]
