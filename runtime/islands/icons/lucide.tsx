// The site's icons. For another, add its line: the names are Lucide's.
// Not lucide-react, which works out a dozen attributes for each of the thousands of icons that a build draws.
import * as lucide from 'lucide';
import { createElement, type ReactElement } from 'react';

export type IconComponent = (props: { className?: string }) => ReactElement;

/** Always decorative. Its size and stroke come from `.icon` in base.css. */
/* @__NO_SIDE_EFFECTS__ */
export function icon(node: lucide.IconNode): IconComponent {
  const shapes = node.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }));
  return ({ className }) => (
    <svg className={className ? `icon ${className}` : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      {shapes}
    </svg>
  );
}

export const ArrowDown = icon(lucide.ArrowDown);
export const ArrowLeft = icon(lucide.ArrowLeft);
export const ArrowRight = icon(lucide.ArrowRight);
export const ArrowUpRight = icon(lucide.ArrowUpRight);
export const BadgeCheck = icon(lucide.BadgeCheck);
export const Banknote = icon(lucide.Banknote);
export const BookOpen = icon(lucide.BookOpen);
export const BriefcaseBusiness = icon(lucide.BriefcaseBusiness);
export const Building2 = icon(lucide.Building2);
export const CalendarClock = icon(lucide.CalendarClock);
export const CalendarDays = icon(lucide.CalendarDays);
export const CalendarPlus = icon(lucide.CalendarPlus);
export const CalendarSync = icon(lucide.CalendarSync);
export const ChevronDown = icon(lucide.ChevronDown);
export const ChevronLeft = icon(lucide.ChevronLeft);
export const ChevronRight = icon(lucide.ChevronRight);
export const ClipboardCheck = icon(lucide.ClipboardCheck);
export const Clock = icon(lucide.Clock);
export const Download = icon(lucide.Download);
export const FilePenLine = icon(lucide.FilePenLine);
export const FileText = icon(lucide.FileText);
export const FlaskConical = icon(lucide.FlaskConical);
export const Globe = icon(lucide.Globe);
export const Handshake = icon(lucide.Handshake);
export const HardHat = icon(lucide.HardHat);
export const Images = icon(lucide.Images);
export const Inbox = icon(lucide.Inbox);
export const Info = icon(lucide.Info);
export const Landmark = icon(lucide.Landmark);
export const Link2 = icon(lucide.Link2);
export const List = icon(lucide.List);
export const LocateFixed = icon(lucide.LocateFixed);
export const Mail = icon(lucide.Mail);
export const MapIcon = icon(lucide.Map);
export const MapPin = icon(lucide.MapPin);
export const MapPinOff = icon(lucide.MapPinOff);
export const Menu = icon(lucide.Menu);
export const MessageCircleQuestionMark = icon(lucide.MessageCircleQuestionMark);
export const Minus = icon(lucide.Minus);
export const Newspaper = icon(lucide.Newspaper);
export const Pause = icon(lucide.Pause);
export const Phone = icon(lucide.Phone);
export const Play = icon(lucide.Play);
export const Plus = icon(lucide.Plus);
export const Printer = icon(lucide.Printer);
export const Search = icon(lucide.Search);
export const ShieldCheck = icon(lucide.ShieldCheck);
export const Users = icon(lucide.Users);
export const X = icon(lucide.X);
