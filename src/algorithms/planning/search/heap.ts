// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index

/** A binary heap of numbers: the lowest key first, then the lowest value. */
export class Heap {
  size = 0;
  /** The key of the value that `pop` last returned. */
  key = 0;
  private entries = new Float64Array(128);

  push(key: number, value: number): void {
    if (2 * this.size === this.entries.length) {
      const larger = new Float64Array(4 * this.size);
      larger.set(this.entries);
      this.entries = larger;
    }
    const { entries } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      const parentKey = entries[2 * parent]!;
      if (parentKey < key || (parentKey === key && entries[2 * parent + 1]! <= value)) break;
      entries[2 * at] = parentKey;
      entries[2 * at + 1] = entries[2 * parent + 1]!;
      at = parent;
    }
    entries[2 * at] = key;
    entries[2 * at + 1] = value;
  }

  pop(): number {
    const { entries } = this;
    const top = entries[1]!;
    this.key = entries[0]!;
    const end = 2 * --this.size;
    const key = entries[end]!;
    const value = entries[end + 1]!;
    let at = 0;
    for (let child = 2; child < end; child = 2 * at + 2) {
      if (child + 2 < end) {
        const lead = entries[child]! - entries[child + 2]!;
        if (lead > 0 || (lead === 0 && entries[child + 1]! > entries[child + 3]!)) child += 2;
      }
      const childKey = entries[child]!;
      if (key < childKey || (key === childKey && value <= entries[child + 1]!)) break;
      entries[at] = childKey;
      entries[at + 1] = entries[child + 1]!;
      at = child;
    }
    entries[at] = key;
    entries[at + 1] = value;
    return top;
  }
}
