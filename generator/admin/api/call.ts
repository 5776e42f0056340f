export type Nothing = Record<string, never>;

export interface Call<Input, Output> {
  input: Input;
  output: Output;
}
