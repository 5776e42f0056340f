export default function Placeholder(_props: Record<string, unknown>): null {
  return null;
} // STUB
