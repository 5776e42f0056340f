import { type ComponentProps, createContext, type ReactElement, use } from 'react';
import type { IslandName, islands } from '../../runtime/islands/registry.ts';
import type { PlaceIsland } from './site.ts';

type PropsOf<Name extends IslandName> = ComponentProps<Awaited<ReturnType<(typeof islands)[Name]['load']>>['default']>;

/** `Value` itself when it survives JSON; a function or a date inside it becomes `never`. */
type Json<Value> = Value extends string | number | boolean | null | undefined
  ? Value
  : Value extends (...args: never[]) => unknown
    ? never
    : { [Key in keyof Value]: Json<Value[Key]> };

interface IslandProps<Name extends IslandName> {
  name: Name;
  props: Json<PropsOf<Name>>;
}

export const IslandContext = createContext<PlaceIsland | undefined>(undefined);

/** An empty slot. The generator fills it in a second pass, since React cannot render one root inside another. */
export function Island<Name extends IslandName>({ name, props }: IslandProps<Name>): ReactElement {
  const place = use(IslandContext);
  if (!place) throw new Error('<Island> works only inside a page.');
  return place(name, props);
}
