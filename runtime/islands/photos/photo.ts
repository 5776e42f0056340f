/** An image as the attributes of an `img`, with finished addresses, so that an island can take it as a prop. */
export interface Picture {
  src: string;
  srcSet: string;
  width: number;
  height: number;
}

export interface Photo {
  /** Its link's id. The page's address ends in it while the viewer shows the photo. */
  id: string;
  picture: Picture;
  alt: string;
  caption?: string | undefined;
  /** Each is set when those words are not in the page's language. */
  altLang?: string | undefined;
  captionLang?: string | undefined;
}

/** After the last photo comes the first, and before the first, the last. */
export function wrap(index: number, total: number): number {
  return (index + total) % total;
}
