import { useReducer } from "preact/hooks";

/** What has been typed into a form, by the names of its fields. */
export type Draft = Readonly<Record<string, string>>;

export interface Form {
  draft: Draft;
  change(fields: Draft): void;
}

const BLANK: Draft = {};

/** Drafts outlive their forms, so that closing a dialog or a panel loses nothing. */
const drafts = new Map<string, Draft>();

export const draftOf = (form: string): Draft => drafts.get(form) ?? BLANK;

export const replaceDraft = (form: string, fields: Draft): void => void drafts.set(form, fields);

export const changeDraft = (form: string, fields: Draft): void =>
  replaceDraft(form, { ...draftOf(form), ...fields });

export function useForm(form: string): Form {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return {
    draft: draftOf(form),
    change(fields) {
      changeDraft(form, fields);
      redraw();
    },
  };
}
