import type { ReactElement } from 'react';
import { GuidelinesTeaser } from './GuidelinesTeaser.tsx';
import { Hero } from './Hero.tsx';
import { MemberFinder } from './MemberFinder.tsx';
import { NewsAndEvents } from './NewsAndEvents.tsx';
import { SliderSection } from './SliderSection.tsx';
import { Statements } from './Statements.tsx';

export function HomePage(): ReactElement {
  return (
    <>
      <Hero />
      <Statements />
      <MemberFinder />
      <GuidelinesTeaser />
      <NewsAndEvents />
      <SliderSection />
    </>
  );
}
