sample: true
id: 18
contacts:
  - company: O’Quillan Brothers Remediation
    name: Renée Specimen
    phone: 705-555-0125
    email: renee@oquillan.example.com
    secondaryName: Hannah Beispiel
    secondaryEmail: hannah@oquillan.example.com
    address: 164 Specimen Avenue
    city: North Bay
    province: Ontario
    postal: P1B 8V5
    website: oquillan.example.com
    latitude: 46.3266
    longitude: -79.4630
profile:
  - O’Quillan Brothers Remediation is a made-up family firm in North Bay. Its crews handle interior demolition and abatement in occupied buildings.
  - This is a sample profile. The member’s own words belong here.
