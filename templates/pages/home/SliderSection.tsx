import type { ReactNode } from 'react';
import { Link } from '../../components/Link.tsx';
import { Section } from '../../components/Section.tsx';
import { Island } from '../../kit/Island.tsx';
import { usePage } from '../../page-context.ts';
import { viewerPhotos } from '../photos/viewer-photos.ts';
import { Introduction } from './Introduction.tsx';

export function SliderSection(): ReactNode {
  const { content, url } = usePage();
  const photos = viewerPhotos(
    content.slider.map(({ photo, alt, caption }) => ({ image: photo, alt, caption })),
    url,
  );
  if (photos.length === 0) return null;
  return (
    <Section tone="white">
      <div className="home-split">
        <Introduction {...content.home.slider}>
          <Link to="/photos" className="button button-secondary">
            Browse the galleries
          </Link>
        </Introduction>
        <Island name="slider" props={{ photos }} />
      </div>
    </Section>
  );
}
