// The types of what request.js can write.

/** A request, in which an array may also be read-only, a `Set` or a typed array, and a number a BigInt. */
export type Input<T> = T extends number
  ? T | BigIntOf<T>
  : T extends readonly (infer Item)[]
    ? Members<T> | SetOf<Input<Item>> | (number extends Item ? TypedArray : never)
    : T extends object
      ? Members<T>
      : T;

type Members<T> = { readonly [Key in keyof T]: Input<T[Key]> };
type BigIntOf<N extends number> = number extends N ? bigint : `${N}` extends `${infer B extends bigint}` ? B : never;
/** A `Map` would otherwise pass for one. */
type SetOf<Item> = ReadonlySet<Item> & { get?: never };
type TypedArray = ArrayBufferView & ArrayLike<number | bigint>;

/** A query is text, so a parameter that is often a number may be given as one. */
export type Query<T> = {
  readonly [Key in keyof T]: Input<T[Key]> | null | (Key extends 'seed' | 'end' | 'rating' ? number | bigint : never);
};

/** Taken from a method, so that a function of the plain request, such as a test's stand-in, still fits. */
export type Call<Request, Answer> = { call(request: Input<Request>): Answer }['call'];
export type Deal<Request, Answer> = { call(request?: Query<Request>): Answer }['call'];
