import type { ReactElement } from 'react';
import { SubNav } from '../../components/SubNav.tsx';
import { usePage } from '../../page-context.ts';

export function RadonMenu(): ReactElement {
  return <SubNav label="Radon" links={usePage().content.settings.navigation.radon} />;
}

export function DrugOpioidMenu(): ReactElement {
  return <SubNav label="Drug/Opioid" links={usePage().content.settings.navigation.drugOpioid} />;
}
