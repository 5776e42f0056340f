// One category's members, as a list and on a map.
import type { ReactElement, ReactNode } from 'react';
import { List, MapIcon } from '../../../runtime/islands/icons/lucide.tsx';
import { useWords } from '../../../runtime/islands/language.ts';
import type { Provider } from '../../../runtime/islands/map/types.ts';
import type { Member } from '../../collections/members.ts';
import { Divider } from '../../components/Divider.tsx';
import { Link } from '../../components/Link.tsx';
import { PageBanner } from '../../components/PageBanner.tsx';
import { Island } from '../../kit/Island.tsx';
import type { CategoryView } from '../../member-categories.ts';
import { usePage } from '../../page-context.ts';
import { memberWords } from '../../words/members.tsx';
import { MemberCards, NoMembers, PlacesCredit } from './MemberCards.tsx';
import { filterChoices, MemberFilter } from './MemberFilter.tsx';
import { mappedMember } from './offices.ts';

function CategoryPage(props: { category: CategoryView; isMap?: boolean; children: ReactNode }): ReactElement {
  const { category, isMap, children } = props;
  const words = useWords(memberWords);
  return (
    <>
      <PageBanner
        title={isMap ? words.membersMap : words.members}
        subtitle={isMap ? category.mapSubtitle : category.listSubtitle}
        back={{ label: words.allMembers, to: '/members' }}
      >
        <nav className="view-switch no-print" aria-label={words.listOrMap}>
          <Link to={category.listPath} current={isMap ? undefined : 'page'}>
            <List />
            {words.listView}
          </Link>
          <Link to={category.mapPath} current={isMap ? 'page' : undefined}>
            <MapIcon />
            {words.mapView}
          </Link>
        </nav>
      </PageBanner>
      <div className="container directory">{children}</div>
    </>
  );
}

interface CategoryPageProps {
  category: CategoryView;
  members: Member[];
}

export function MemberListPage({ category, members }: CategoryPageProps): ReactElement {
  return (
    <CategoryPage category={category}>
      {members.length === 0 ? <NoMembers /> : <MemberFilter members={members} category={category} />}
      {members.length > 0 && <MemberCards members={members} />}
    </CategoryPage>
  );
}

export function MemberMapPage({ category, members }: CategoryPageProps): ReactElement {
  const words = useWords(memberWords);
  const { content, env, url, language } = usePage();
  const { googleKey, tiles, attribution } = content.settings.maps;
  const key = googleKey || env.GOOGLE_MAPS_API_KEY;
  const lang = language !== 'en' && content.settings.french?.untranslated.includes(attribution) ? 'en' : undefined;
  const provider: Provider = key ? { name: 'google', key } : { name: 'leaflet', tiles, attribution, lang };
  const offices = members.flatMap((member) => member.contacts);
  const mapped = members.map((member) => mappedMember(member, url, language));
  const choices = filterChoices(members, language);
  return (
    <CategoryPage category={category} isMap>
      <div>
        <div className="directory-heading">
          <h2>{category.mapSubtitle}</h2>
          <p className="muted small">{words.totals(members.length, offices.length)}</p>
        </div>
        <Divider />
      </div>
      {members.length === 0 ? <NoMembers /> : <Island name="map" props={{ members: mapped, choices, provider }} />}
      {members.length > 0 && <PlacesCredit />}
    </CategoryPage>
  );
}
