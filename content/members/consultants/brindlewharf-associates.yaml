sample: true
id: 3
contacts:
  - company: Brindlewharf Associates
    name: Ravi Example
    phone: 416-555-0140
    email: ravi@brindlewharf.example.com
    address: 494 Specimen Avenue
    city: Toronto
    province: Ontario
    postal: M5H 2S3
    website: brindlewharf.example.com
    latitude: 43.6748
    longitude: -79.4049
  - company: Brindlewharf Associates
    name: Zoë Ejemplo
    phone: 204-555-0141 ext. 15
    email: zoe@brindlewharf.example.com
    secondaryName: Theo Exemplar
    secondaryEmail: theo@brindlewharf.example.com
    address: 836 Exemplar Boulevard
    city: Winnipeg
    province: Manitoba
    postal: R3C 8X9
    website: brindlewharf.example.com
    latitude: 49.8898
    longitude: -97.1824
  - company: Brindlewharf Associates
    name: Bea Modèle
    phone: 902-555-0142
    fax: 902-555-0192
    email: bea@brindlewharf.example.com
    address: 197 Placeholder Drive
    city: Halifax
    province: Nova Scotia
    postal: B3J 3P1
    website: brindlewharf.example.com
    latitude: 44.6466
    longitude: -63.6017
logo: brindlewharf-associates.png
profile:
  - Brindlewharf Associates is a fictional team of hygienists and engineers in Toronto, offering site inspections, air sampling and project oversight.
  - This is a sample profile. The member’s own words belong here.
