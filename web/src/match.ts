/** The names of an enum's cases, which Rust writes as `"Name"` or `{ Name: fields }`. */
type Case<Enum> = Enum extends string ? Enum : keyof Enum;
type Fields<Enum, Name> = Enum extends Record<Name & string, infer Found> ? Found : never;
type Arms<Enum, Result> = { [Name in Case<Enum>]: (fields: Fields<Enum, Name>) => Result };

/** Rust's `match`. It has no default arm, so the build points at each place that a new case touches. */
export function match<Enum extends string | object, Result>(
  value: Enum,
  arms: Arms<Enum, Result>,
): Result {
  const [name, fields] = typeof value === "string" ? [value] : (Object.entries(value)[0] ?? []);
  return arms[name as Case<Enum>](fields as never);
}
