import type { Form } from "../model/drafts.ts";

/** The attributes that tie a control to a field of a form's draft. */
export function bound({ draft, change }: Form, name: string, untouched = "") {
  return {
    name,
    value: draft[name] ?? untouched,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      change({ [name]: currentTarget.value }),
  };
}
