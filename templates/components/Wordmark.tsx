import type { ReactElement } from 'react';
import type { Image } from '../kit/assets.ts';
import { usePage } from '../page-context.ts';
import { pictureOf } from './Photo.tsx';

/** The box that a logo is fitted into, in pixels. */
const BOX = { width: 208, height: 44 };

function Logo({ image, name }: { image: Image; name: string }): ReactElement {
  const picture = pictureOf(image, usePage().url);
  const scale = Math.min(BOX.width / picture.width, BOX.height / picture.height);
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  return (
    <span className="wordmark wordmark-logo">
      <img sizes={`${width}px`} {...picture} width={width} height={height} alt={name} />
    </span>
  );
}

/** The association's logo. With none, a house holding an E of moving air, then the initials. `static/favicon.svg` is the same house. */
export function Wordmark(): ReactElement {
  const { name, shortName, logo } = usePage().content.settings;
  if (logo) return <Logo image={logo} name={name} />;
  return (
    <span className="wordmark">
      <svg viewBox="0 0 144 48" role="img" aria-label={shortName}>
        <path
          className="wordmark-house"
          d="M19 2.1a5 5 0 0 1 6 0l17 12.5a5 5 0 0 1 2 4V42a5 5 0 0 1-5 5H5a5 5 0 0 1-5-5V18.6a5 5 0 0 1 2-4z"
        />
        <path className="wordmark-air" d="M33 17c-10 0-13 4-21 4v17c8 0 11-4 21-4" />
        <path className="wordmark-air wordmark-accent" d="M18 28.7c3.5-1 6-2.4 10-2.9" />
        <path
          className="wordmark-letters"
          d="M55 16h15.5v4.4H60v4.3h9.3V29H60v4.6h10.8V38H55zM72.5 38l8.7-22h5.3l8.7 22h-5.4l-1.7-4.7h-8.6L77.8 38zm8.5-8.8h5.6l-2.8-7.7zM116.3 19.6l-3.7 3.1a6.7 6.7 0 1 0 0 8.6l3.7 3.1a11.5 11.5 0 1 1 0-14.8zM139.3 19.6l-3.7 3.1a6.7 6.7 0 1 0 0 8.6l3.7 3.1a11.5 11.5 0 1 1 0-14.8z"
        />
      </svg>
      <span className="wordmark-name">{name}</span>
    </span>
  );
}
