/**
 * A getter for `Object.defineProperty`. Unlike one of a class, it outlives spreading and `JSON.stringify`; unlike one
 * of an object literal, thousands of objects can share it.
 */
export function ownGetter<Owner>(read: (owner: Owner) => unknown): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: Owner) {
      return read(this);
    },
  };
}
