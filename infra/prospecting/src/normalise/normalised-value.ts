/** A value in its canonical form or, when it could not be repaired, as it was written. */
export interface NormalisedValue {
  value: string;
  isValid: boolean;
}
