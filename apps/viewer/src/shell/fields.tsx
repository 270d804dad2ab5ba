/** JSON with room to break lines in. */
export const shownValue = (value: unknown): string =>
  JSON.stringify(value, null, 1)?.replace(/,\n */g, ", ").replace(/\n */g, "") ?? "nothing";

export function Fields({ fields }: { fields: readonly (readonly [name: string, value: unknown])[] }) {
  return (
    <dl class="fields">
      {fields.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{shownValue(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
