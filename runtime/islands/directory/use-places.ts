import { useEffect, useState } from 'react';
import { readNear } from '../../shared/members/distance.ts';
import type { Filters } from '../../shared/members/filter.ts';
import type { Gazetteer } from '../../shared/places/gazetteer.ts';
import { mainCities } from '../../shared/places/main-cities.ts';

interface Places {
  places: Gazetteer;
  /** A name that is not known may yet turn out to be a town. */
  isLoading: boolean;
}

/** The main cities at once, and every town once there is a name to look up. Offline, the main cities must do. */
export function usePlaces({ q, near }: Pick<Filters, 'q' | 'near'>): Places {
  const [loaded, setLoaded] = useState<Gazetteer>();
  const isWanted = /\p{L}{3}/u.test(q) || (near !== '' && !readNear(near, mainCities));
  useEffect(() => {
    if (!isWanted || loaded) return;
    import('../../shared/places/all-places.ts').then(
      ({ allPlaces }) => setLoaded(allPlaces),
      () => setLoaded(mainCities),
    );
  }, [isWanted, loaded]);
  return { places: loaded ?? mainCities, isLoading: isWanted && !loaded };
}
