import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import { Redirect, useParams, useSearchParams } from 'wouter';
import type { Language } from '../../../../runtime/shared/text/language.ts';
import { valueAt } from '../../../../templates/kit/description.ts';
import { FRENCH } from '../../../../templates/kit/french-fields.ts';
import type { CollectionInfo, OpenRecord, RecordKey } from '../../api/records.ts';
import { CONTROLS } from '../fields/controls.ts';
import { type Editor, EditorContext } from '../fields/form/context.ts';
import { goToWhenLoaded, pathAround } from '../fields/form/Fields.tsx';
import { asText, type Path, valueIn } from '../fields/form/values.ts';
import { useAdmin, useCollection, useOwnCollections } from '../frame/context.ts';
import { Button } from '../ui/Button.tsx';
import { Segments } from '../ui/Field.tsx';
import { Eye, Pencil } from '../ui/icons.ts';
import { Failure, Loaded } from '../ui/Notice.tsx';
import { EditorBar, PublishButton } from './EditorBar.tsx';
import { FrenchForm } from './french/FrenchForm.tsx';
import { canBeTranslated, isFrenchPath, needsWork, pairsIn } from './french/pairs.ts';
import { EDITOR_PANELS } from './panels/index.ts';
import { TellOffer } from './panels/SignedUp.tsx';
import { Preview } from './preview/Preview.tsx';
import { ErrorSummary, useProblems } from './problems.tsx';
import { RecordForm, TextForm } from './RecordForm.tsx';
import { revisionOf, usePublish, useWork } from './use-work.ts';
import { WorkNotices } from './WorkNotices.tsx';
import './editor.css';
import useSWR from 'swr';
import { type CallError, call } from '../client/call.ts';
import { editPath, newKey } from '../frame/paths.ts';
import { BackLink, NotFound, OwnersOnly } from '../ui/Screen.tsx';
import { settleWork } from './work/Autosave.ts';

interface RecordEditorProps {
  recordKey: RecordKey;
  record: OpenRecord;
  collection: CollectionInfo;
}

function RecordEditor({ recordKey, record, collection }: RecordEditorProps): ReactElement {
  const work = useWork(recordKey, record);
  const { autosave, state, files, attach } = work;
  const { setValue, change, hold } = autosave;
  const publishing = usePublish(work);
  const { problems, summarized, watchFocus } = useProblems(record, work, publishing.refusal?.problems);
  // Where there is room for only one of the two.
  const [view, setView] = useState<'form' | 'preview'>('form');
  const [inUse, setInUse] = useState<Path>([]);
  const form = useRef<HTMLFormElement>(null);

  const [query] = useSearchParams();
  const [group, field] = [query.get('group'), query.get('field')];
  const [language, setLanguage] = useState<Language>('en');
  const [sought, setSought] = useState<Path>();
  const goTo = useCallback((path: Path) => {
    setLanguage(isFrenchPath(path) ? 'fr' : 'en');
    setSought([...path]);
  }, []);
  useEffect(() => (field ? goTo(field.split('.')) : undefined), [field, goTo]);
  useEffect(() => (sought && form.current ? goToWhenLoaded(form.current, sought) : undefined), [sought]);
  useEffect(() => {
    if (group && autosave.state.revision === 0)
      autosave.reset({ ...autosave.state, edit: { ...autosave.state.edit, group } });
  }, [autosave, group]);

  // Publish is always in reach, and the reason that it failed is at the top.
  useEffect(() => void (publishing.error && scrollTo(0, 0)), [publishing.error]);

  function publish(): void {
    setView('form');
    // A half-typed date reads as blank, and would be dropped without a word.
    const unfinished = [...(form.current?.querySelectorAll('input') ?? [])].find(({ validity }) => validity.badInput);
    if (unfinished) unfinished.reportValidity();
    else publishing.run();
  }

  const { values, raw } = state.edit;
  const slug = record.published ? asText(record.published.values?.key) || record.summary.slug : '';
  const editor: Editor = {
    record,
    collection,
    slug,
    values,
    isText: raw !== undefined,
    setValue,
    change,
    files,
    attach,
    hold,
    publish,
    problems,
    controls: CONTROLS,
  };
  const hasTabs =
    useAdmin().hasFrench && raw === undefined && values.lang !== 'fr' && canBeTranslated(collection.fields);
  const [isFrench, pairs] = [hasTabs && language === 'fr', hasTabs ? pairsIn(editor) : []];
  const toDo = pairs.filter(needsWork).length;
  const languages = [
    { value: 'en', label: 'English' },
    { value: 'fr', label: toDo > 0 ? `French (${toDo} to do)` : 'French' },
  ] as const;
  const previewUrl = state.answer?.previewUrl ?? record.previewUrl;
  const publishButton = <PublishButton work={work} isPending={publishing.isPending} onPress={publish} />;

  return (
    <EditorContext value={editor}>
      <div className="editor" data-view={view}>
        <EditorBar work={work} publishing={publishing}>
          {publishButton}
        </EditorBar>
        <div className="editor-form stack">
          <WorkNotices work={work} publishing={publishing} />
          <TellOffer />
          <Failure error={publishing.error === state.failure ? undefined : publishing.error} />
          <ErrorSummary problems={summarized} refusals={publishing.refusal?.count ?? 0} goTo={goTo} />
          {hasTabs && (
            <Segments<Language> label="Language" choices={languages} value={language} onChange={setLanguage} />
          )}
          {raw === undefined && !isFrench && Object.entries(EDITOR_PANELS).map(([name, Panel]) => <Panel key={name} />)}
          <form
            key={state.generation}
            ref={form}
            noValidate
            inert={publishing.isPending}
            onSubmit={(event) => event.preventDefault()}
            {...watchFocus}
            onFocusCapture={({ target }) => setInUse(pathAround(target) ?? [])}
          >
            {isFrench ? (
              <FrenchForm pairs={pairs} />
            ) : raw === undefined ? (
              <RecordForm group={state.edit.group} />
            ) : (
              <TextForm raw={raw} />
            )}
          </form>
        </div>
        <Preview
          url={isFrench ? previewUrl.replace(/^\/preview\/[^/]+\//, '$&fr/') : previewUrl}
          version={state.answer ?? revisionOf(record.published)}
          isUnfinished={(state.answer ?? record).problems.some(({ severity }) => severity === 'error')}
          title={
            (isFrench && asText(valueAt(values, `${collection.titleFrom ?? 'title'}${FRENCH}`))) ||
            asText(valueAt(values, collection.titleFrom ?? '')) ||
            record.summary.title
          }
          typing={asText(valueIn(values, inUse))}
        />
        <footer className="editor-foot">
          <Button icon={view === 'form' ? Eye : Pencil} onPress={() => setView(view === 'form' ? 'preview' : 'form')}>
            {view === 'form' ? 'Preview' : 'Edit'}
          </Button>
          {publishButton}
        </footer>
      </div>
    </EditorContext>
  );
}

/** Gives a new record an address of its own, so that a reload returns to it. */
export function NewScreen(): ReactElement {
  const collection = useCollection(useParams().collection);
  const [query] = useSearchParams();
  if (!collection) return <NotFound />;
  return <Redirect to={`${editPath(newKey(collection))}${query.size > 0 ? `&${query}` : ''}`} replace />;
}

async function open(key: RecordKey): Promise<OpenRecord> {
  await settleWork(key);
  return call('GET /api/record', { key });
}

function Opened({ recordKey }: { recordKey: RecordKey }): ReactElement {
  // Unlike a list, a form must never start from a remembered answer.
  const [visit] = useState(Math.random);
  const query = useSWR<OpenRecord, CallError>([recordKey, visit], () => open(recordKey), { dedupingInterval: 0 });
  const record = query.data;
  const collection = useCollection(record?.summary.collection);
  const own = useOwnCollections();
  // A form whose record moves under it stays as it is, with its cursor and its uploads. The server follows the move.
  const wasOpen = useRef(false);
  if (record?.published && record.summary.key === recordKey) wasOpen.current = true;
  if (record && record.summary.key !== recordKey && !wasOpen.current) {
    return <Redirect to={editPath(record.summary.key)} replace />;
  }
  if (record && collection && own.includes(collection)) {
    return <RecordEditor recordKey={recordKey} record={record} collection={collection} />;
  }
  if (record || query.error?.status === 403) return <OwnersOnly />;
  if (query.error?.status === 404) return <NotFound />;
  return (
    <div className="screen">
      {query.error && <BackLink to="/" label="Home" />}
      <Loaded query={query}>{() => null}</Loaded>
    </div>
  );
}

export function EditScreen(): ReactElement {
  const key = useSearchParams()[0].get('record');
  return key ? <Opened key={key} recordKey={key} /> : <NotFound />;
}
