// The specification's own values, typed here so that neither content nor templates can change them unnoticed.

export const GUIDELINES = {
  'guideline-eacc-performance-leak-testing-form': [
    'Performance Leak Testing Guideline for HEPA Filtered Equipment',
    'Leak Testing',
  ],
  'guidelines-eacc-pre-construction-form': [
    'Pre-Construction Designated Substances and Hazardous Materials Assessments. Guideline for Construction, Renovation and Demolition Projects',
    'Pre-Construction Guideline',
  ],
  'guideline-eacc-indoor-air-quality-form': [
    'Indoor Air Quality Guideline for Non-Industrial Workplaces',
    'Indoor Air Quality Guideline',
  ],
  'guideline-eacc-emerging-and-existing-pathogen-cleaning-form': [
    'Emerging and Existing Pathogen Cleaning – Best Practices for Environmental Professional Services',
    'Emerging and Existing Pathogen Cleaning',
  ],
  'guideline-eacc-vermiculite-form': ['EACC Vermiculite Guideline 2015', 'Vermiculite'],
  'guideline-eacc-lead-form': ['EACC Lead Guideline For Construction, Renovation, Maintenance or Repair', 'Lead'],
  'guideline-eacc-hygiene-practices-form': [
    'EACC Guideline Hygiene Practices for Construction Workers and Infection Control 2021',
    'Hygiene Practices',
  ],
  'guideline-eacc-mould-abatement-form': ['EACC Mould Abatement', 'Mould Abatement'],
};

export const PROVINCE_CHOICES = [
  'Province',
  'Alberta',
  'British Columbia',
  'Manitoba',
  'New Brunswick',
  'Newfoundland and Labrador',
  'Northwest Territories',
  'Nova Scotia',
  'Nunavut',
  'Ontario',
  'Prince Edward Island',
  'Quebec',
  'Saskatchewan',
  'Yukon',
  'Other',
];

export const CATEGORIES = [
  {
    list: 'pre-qualified-contractors',
    listSubtitle: 'Pre-Qualified Contractors',
    map: 'pre-qualified-contractors',
    mapSubtitle: 'Pre-Qualified Contractors',
    members: 30,
  },
  {
    list: 'consultants',
    listSubtitle: 'Pre-Qualified Consultants',
    map: 'consultants',
    mapSubtitle: 'Consultants',
    members: 27,
  },
  {
    list: 'general-members',
    listSubtitle: 'General Members',
    map: 'general-members',
    mapSubtitle: 'General Members',
    members: 35,
  },
  {
    list: 'associates',
    listSubtitle: 'Associates',
    map: 'members-associates',
    mapSubtitle: 'Associates Contractors',
    members: 6,
  },
];

/** In alphabetical order, as the site lists them. */
export const COMMITTEES = [
  'Asbestos',
  'Consultants',
  'Contractors',
  'Designated Substances and Hazardous Materials Assessment',
  'DOP',
  'Indoor Air Quality',
  'Infection Control',
  'Lead',
  'Marketing & Programs',
  'Membership',
  'Mould',
  'Opioid Remediation',
  'Radon',
  'Training',
  'Vermiculite',
  'Worker Hygiene',
];

export const JURISDICTIONS = [
  'Alberta',
  'British Columbia',
  'American Industrial Hygiene Association',
  'State of Utah',
  'County of Santa Clara',
  'United States',
  'New Zealand',
  'Australia',
];

export const GALLERY_YEARS =
  '2025 2024 2023 2022 2021 2020 2019 2018 2017 2016 2015 2014 2012 2010 2009 2008 2006 2005'.split(' ');

/** Every year has a golf tournament. */
export const GALLERIES = [
  ...GALLERY_YEARS.slice(1).map((year) => `${year}-eacc-golf-tournament`),
  '2025-eacc-annual-golf-tournament',
  '2025-kitchener-waterloo',
  '2025-agm',
  '2023-eacc-agm',
  '2023-asbestos-awareness-training',
  '2021-eacc-agm',
  '2020-eacc-agm',
  '2020-eacc-axe-throw',
  '2019-eacc-agm',
  '2018-eacc-pub-night',
  '2018-eacc-womens-mastermind',
  '2016-eacc-agm',
  '2016-pub-night',
  '2015-eacc-agm',
  '2014-womens-inaugural-social',
  '2010-womens-inaugural-social',
];

export const TOP_BAR = ['/covid-19', '/radon', '/drug-opioid', '/job-postings', '/photos', '/contact-us'];

export const MAIN_BAR = [
  '/',
  '/about',
  '/members',
  '/committee',
  '/guidelines',
  '/documents',
  '/join',
  '/news-events',
  '/faq',
  '/board-of-directors',
  '/board-meeting-dates',
  '/board-meeting-minutes',
];
