import type { Authoring, EditableRecord } from '../../../authoring/types.ts';
import { decodeText } from '../../../content/text.ts';
import { hashOf } from '../../../files.ts';
import type { RecordKey, Version } from '../../api/records.ts';

export function versionOf(record: EditableRecord | undefined): Version | null {
  return record ? { hash: record.base, values: record.values, raw: record.text } : null;
}

/** A record as git holds it. */
export function versionFrom(authoring: Authoring, key: RecordKey, bytes: Buffer | undefined): Version | null {
  if (!bytes) return null;
  const decoded = decodeText(bytes);
  const raw = 'text' in decoded ? decoded.text : bytes.toString();
  return { hash: hashOf(bytes), values: authoring.valuesOf(key, raw), raw };
}
