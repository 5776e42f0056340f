import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { labelOf } from '../../../../../templates/kit/description.ts';
import type { Breakdown, Demand, DownloadReport, Interval, Period } from '../../../api/inbox.ts';
import { useQuery } from '../../client/call.ts';
import { useFilters } from '../../client/use-filters.ts';
import { Button } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/Field.tsx';
import { Download, Printer } from '../../ui/icons.ts';
import { Failure, Loaded } from '../../ui/Notice.tsx';
import { Empty, Screen, Section } from '../../ui/Screen.tsx';
import { Bars, Columns, Legend } from './charts.tsx';
import { PeriodFields } from './PeriodFields.tsx';
import { formPath, TO_INBOX } from './paths.ts';
import { Table } from './Table.tsx';
import { useDownload } from './use-download.ts';
import { figure, periodInWords } from './words.ts';
import './report.css';

const INTERVALS: Record<Interval, string> = { month: 'Month', quarter: 'Quarter', year: 'Year' };

function Totals({ total, downloads }: Breakdown): ReactElement {
  const facts = {
    Requests: figure(total.requests),
    People: figure(total.people),
    'Most requested': downloads[0]?.label,
  };
  return (
    <dl className="report-totals">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name} className="card">
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function ByDownload({
  report: { whole, kind, noun, question },
  period,
}: {
  report: DownloadReport;
  period: Period;
}): ReactElement {
  const most = whole.downloads[0]?.requests ?? 0;
  return (
    <Table label={`By ${noun}`} className="report-downloads" headings={[labelOf(noun), 'Requests', 'People']}>
      {whole.downloads.map(({ key, label, ...demand }) => (
        <tr key={key}>
          <th scope="row">
            <div>
              <Link href={formPath(kind, { ...period, question, answer: key })}>{label || 'Not named'}</Link>
              <Bars {...demand} most={most} />
            </div>
          </th>
          <td>{figure(demand.requests)}</td>
          <td>{figure(demand.people)}</td>
        </tr>
      ))}
    </Table>
  );
}

function DemandCell({ requests, people }: Demand): ReactElement {
  return (
    <td>
      {figure(requests)} <span className="muted">({figure(people)})</span>
    </td>
  );
}

function ByPeriod({ report: { whole, periods, noun }, by }: { report: DownloadReport; by: Interval }): ReactElement {
  const headings = [INTERVALS[by], 'All', ...whole.downloads.map(({ label }) => label || 'Not named')];
  return (
    <Table label={`Each ${noun} by ${by}`} className="report-periods" headings={headings}>
      {[...periods, { ...whole, label: 'Whole period' }].map(({ label, total, downloads }) => (
        <tr key={label}>
          <th scope="row">{label}</th>
          <DemandCell {...total} />
          {downloads.map(({ key, ...demand }) => (
            <DemandCell key={key} {...demand} />
          ))}
        </tr>
      ))}
    </Table>
  );
}

function Report({ report, period, by }: { report: DownloadReport; period: Period; by: Interval }): ReactElement {
  if (report.periods.length === 0) return <Empty>No {report.noun} was requested in this period.</Empty>;
  return (
    <>
      <Totals {...report.whole} />
      <Section title={`By ${by}`} actions={<Legend />}>
        <Columns periods={report.periods} />
      </Section>
      <Section title={`By ${report.noun}`} actions={<Legend />}>
        <ByDownload report={report} period={period} />
      </Section>
      <Section title={`Each ${report.noun} by ${by}`} actions={<p className="field-hint">Requests (people)</p>}>
        <ByPeriod report={report} by={by} />
        <p className="field-hint">
          A person is one e-mail address. People do not add up across rows or columns, since one may ask more than once.
        </p>
      </Section>
    </>
  );
}

export function ReportScreen(): ReactElement {
  const [{ kind, from, to, ...filters }, change] = useFilters();
  const by = (Object.keys(INTERVALS) as Interval[]).find((each) => each === filters.by) ?? 'quarter';
  const report = useQuery('GET /api/inbox/report', { kind, from, to, by }, { revalidateOnFocus: false });
  const download = useDownload('POST /api/inbox/report/csv', { kind, from, to, by });
  const intervals = Object.entries(INTERVALS).map(([value, label]) => ({ value, label }));
  const actions = (
    <>
      <Button icon={Download} isPending={download.isPending} onPress={() => download.run()}>
        Download
      </Button>
      <Button tone="primary" icon={Printer} onPress={() => print()}>
        Print
      </Button>
    </>
  );
  return (
    <Screen
      title={report.data ? `${labelOf(report.data.noun)} requests` : 'Report'}
      lead={periodInWords({ from, to })}
      back={TO_INBOX}
      actions={actions}
    >
      <Failure error={download.error} />
      <div className="inbox-filters">
        <SelectField label="Count by" choices={intervals} value={by} onChange={(chosen) => change({ by: chosen })} />
        <PeriodFields from={from} to={to} onChange={change} />
      </div>
      <Loaded query={report}>{(data) => <Report report={data} period={{ from, to }} by={by} />}</Loaded>
    </Screen>
  );
}
