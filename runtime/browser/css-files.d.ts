/** In browser code, importing a stylesheet gives the name of its hashed copy, relative to the importing script. */
declare module '*.css' {
  const address: string;
  export default address;
}
