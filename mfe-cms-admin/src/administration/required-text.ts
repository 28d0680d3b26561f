/** A form rule that also refuses text made only of spaces. */
export function requiredText(message: string): { validate: (text: string) => string | undefined } {
  return { validate: (text) => (text.trim() === '' ? message : undefined) };
}
