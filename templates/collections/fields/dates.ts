import { type Doubt, readAs, refuse } from '../../kit/reading.ts';
import { type Field, typedAs } from './basic.ts';

// They are in the kit because every record may carry dates.
export { date, roughDate } from '../../kit/dates.ts';

const NOON = /^(?:12(?::00)?\s*)?(?:noon|midday)$|^midi$/i;
/** "18 h 30" and "9 h", which are always on the 24-hour clock. */
const FRENCH_TIME = /^(\d\d?)\s*h\s*(\d\d)?$/i;
const TIME = /^(\d\d?)(?:[:.](\d\d)(?::00)?)?\s*(?:([ap])\.?\s*m\.?)?$/i;

function onTheClock(typed: string): string {
  const [, hours, minutes = '00'] = FRENCH_TIME.exec(typed) ?? [];
  if (hours) return `${hours.padStart(2, '0')}:${minutes}`;
  return NOON.test(typed) ? '12:00' : typed;
}

function morningDoubt(typed: string): Doubt | undefined {
  if (!/^[89][:.][0-5]\d$/.test(typed)) return undefined;
  return {
    message: `"${typed}" has no am or pm, so it is taken as morning.`,
    hint: `Type ${typed} am or ${typed} pm.`,
  };
}

/** A time of day, read as HH:MM on the 24-hour clock. */
export function time(): Field<string> {
  return readAs({ as: 'text', doubt: morningDoubt }, typedAs('time')).transform((typed, context) => {
    const [, hours = '', minutes, half] = TIME.exec(onTheClock(typed)) ?? [];
    const hour = Number(hours);
    const inRange = half ? hour >= 1 && hour <= 12 : hour <= 23 && minutes !== undefined;
    if (!hours || !inRange || Number(minutes ?? 0) > 59) {
      const hint = /midnight|minuit/i.test(typed)
        ? 'Type 11:59 pm for the end of the day.'
        : 'Type it as 9:30 am or 5:00 pm.';
      return refuse(context, `"${typed}" is not a time of day.`, hint);
    }
    // Nobody meets at 5:00 in the morning, but guessing would put a wrong time in people's calendars.
    if (!half && /^[1-7]$/.test(hours)) {
      return refuse(context, `"${typed}" could be morning or evening.`, `Type ${typed} am or ${typed} pm.`);
    }
    const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
    return `${String(half ? (hour % 12) + afternoon : hour).padStart(2, '0')}:${minutes ?? '00'}`;
  });
}
