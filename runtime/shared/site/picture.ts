/** An image as the attributes of an `img`, with finished addresses, so that an island can take it as a prop. */
export interface Picture {
  src: string;
  srcSet: string;
  width: number;
  height: number;
}
