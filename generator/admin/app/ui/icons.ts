// The admin's icons: the site's, and these. For another, add its line: the names are Lucide's.
import * as lucide from 'lucide';
import { icon } from '../../../../runtime/islands/icons/lucide.tsx';

export * from '../../../../runtime/islands/icons/lucide.tsx';

export const ArrowUp = icon(lucide.ArrowUp);
export const Check = icon(lucide.Check);
export const CircleAlert = icon(lucide.CircleAlert);
export const CircleCheck = icon(lucide.CircleCheck);
export const Copy = icon(lucide.Copy);
export const Diff = icon(lucide.Diff);
export const Ellipsis = icon(lucide.Ellipsis);
export const Eye = icon(lucide.Eye);
export const History = icon(lucide.History);
export const House = icon(lucide.House);
export const KeyRound = icon(lucide.KeyRound);
export const Languages = icon(lucide.Languages);
export const ListChecks = icon(lucide.ListChecks);
export const LoaderCircle = icon(lucide.LoaderCircle);
export const LogOut = icon(lucide.LogOut);
export const MapPinned = icon(lucide.MapPinned);
export const Monitor = icon(lucide.Monitor);
export const Pencil = icon(lucide.Pencil);
export const Reply = icon(lucide.Reply);
export const Sheet = icon(lucide.Sheet);
export const SlidersHorizontal = icon(lucide.SlidersHorizontal);
export const Smartphone = icon(lucide.Smartphone);
export const Trash2 = icon(lucide.Trash2);
export const TriangleAlert = icon(lucide.TriangleAlert);
export const Undo2 = icon(lucide.Undo2);
export const Upload = icon(lucide.Upload);
