/** Remembers the most recently used results. Callers of one key share one computation. */
export class BoundedCache<Value> {
  private readonly entries = new Map<string, Promise<Value>>();

  constructor(private readonly capacity: number) {}

  /** A computation that fails or finds nothing is not remembered. */
  async get(key: string, compute: () => Promise<Value>): Promise<Value> {
    const entry = this.entries.get(key) ?? compute();
    this.entries.delete(key);
    this.entries.set(key, entry);
    try {
      const value = await entry;
      if (value === null) this.entries.delete(key);
      const [oldest = key] = this.entries.keys();
      if (this.entries.size > this.capacity) this.entries.delete(oldest);
      return value;
    } catch (error) {
      this.entries.delete(key);
      throw error;
    }
  }
}
