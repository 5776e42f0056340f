import type { ReactElement } from 'react';
import mark from '../../../../templates/static/favicon.svg';

export function Brand(): ReactElement {
  return (
    <span className="brand">
      <img src={mark} alt="" width={28} height={28} />
      Website admin
    </span>
  );
}
