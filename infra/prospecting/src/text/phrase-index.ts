export interface PhraseMatch<Value> {
  values: readonly Value[];
  /** The position after the phrase's last word. */
  end: number;
}

interface Node<Value> {
  values: Value[];
  next: Map<string, Node<Value>>;
}

/** Finds the longest known phrase at a position of a list of words. */
export class PhraseIndex<Value> {
  private readonly root: Node<Value> = { values: [], next: new Map() };

  add(words: readonly string[], value: Value): void {
    let node = this.root;
    for (const word of words) {
      const child = node.next.get(word) ?? { values: [], next: new Map() };
      node.next.set(word, child);
      node = child;
    }
    if (!node.values.includes(value)) node.values.push(value);
  }

  /** `canSkip` names the words that may stand inside a phrase without being part of it. */
  longestAt(
    words: readonly string[],
    start: number,
    canSkip?: (word: string) => boolean,
  ): PhraseMatch<Value> | null {
    let node = this.root;
    let match: PhraseMatch<Value> | null = null;
    for (let position = start; position < words.length; position += 1) {
      const word = words[position] ?? '';
      const child = node.next.get(word);
      if (child) {
        node = child;
        if (node.values.length > 0) match = { values: node.values, end: position + 1 };
      } else if (position === start || !canSkip?.(word)) {
        break;
      }
    }
    return match;
  }
}
