import type { ReactElement } from 'react';
import type { FieldProblem } from '../../api/records.ts';
import { editPath } from '../frame/paths.ts';
import { Row, Rows } from '../ui/Rows.tsx';

/** Problems in any records, each leading to its own. */
export function ProblemRows({ problems }: { problems: FieldProblem[] }): ReactElement {
  return (
    <Rows>
      {problems.map(({ key, title, path, line, message, hint }) => (
        <Row
          key={[key, path, line, message].join()}
          to={editPath(key, path)}
          title={title}
          detail={`${line && path.length === 0 ? `Line ${line}: ` : ''}${message} ${hint}`}
        />
      ))}
    </Rows>
  );
}
