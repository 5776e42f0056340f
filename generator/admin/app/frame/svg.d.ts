/** In the admin, importing a picture gives its address. */
declare module '*.svg' {
  const address: string;
  export default address;
}
