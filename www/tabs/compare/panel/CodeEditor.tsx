import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../../common/errors.js";
import { Select } from "../../../ui/choices.js";
import { useStore } from "../../../ui/store-context.js";
import { SIGNATURES } from "../catalogue.js";
import type { readCode, Reading } from "../code/prepare.js";
import { draftsOf, edit, isTemplate, type OwnCode } from "../draft.js";
import type { Editor } from "../editor.js";
import { dropFoundCaption } from "../hunt.js";
import { runOwn } from "../own.js";
import { CommandLine } from "./CommandLine.js";

/** Says which of the code's functions runs, and lets the user choose where there are several. */
function WhatRuns({ code, reading }: { code: OwnCode; reading: Reading }): JSX.Element | null {
  const store = useStore();
  const { functions, chosen, maps, language } = reading;
  if (language) {
    const lead = `This looks like ${language.title}. The page runs JavaScript and TypeScript; check it in a terminal:`;
    return <CommandLine lead={lead} starter={language.starter} />;
  }
  if (!chosen) return null;
  const { parameters: needed, optional = [] } = SIGNATURES[code.subject];
  const parameters = [...needed, ...optional];
  const nameOf = ({ name, line }: typeof chosen): string => `${name}, on line ${line}`;
  return (
    <div class="what-runs">
      {functions.length > 1 ? (
        <Select
          label="Runs"
          value={chosen.key}
          options={functions.map((found) => [found.key, nameOf(found)] as const)}
          onChange={(runs) => edit(store, code.subject, { runs })}
        />
      ) : (
        <p class="aside">Runs {nameOf(chosen)}.</p>
      )}
      {chosen.parameters > parameters.length && (
        <p class="aside">
          It takes {chosen.parameters} parameters, and is given only {parameters.join(", ")}. Add a function that calls
          it.
        </p>
      )}
      {maps.length > 0 && <p class="aside">Each case's tiles take the place of your {maps[0].name}.</p>}
    </div>
  );
}

export function CodeEditor({ code, errorLine }: { code: OwnCode; errorLine: number | undefined }): JSX.Element {
  const store = useStore();
  const [{ drafts, invitation }, { subject }] = [draftsOf(store), code];
  const host = useRef<HTMLDivElement>(null);
  const [loaded, setLoaded] = useState<{ editor: Editor; read: typeof readCode } | Error>();
  useEffect(() => {
    let editor: Editor | undefined;
    function onEdit(source: string): void {
      dropFoundCaption(store);
      edit(store, subject, { source });
    }
    Promise.all([import("../editor.js"), import("../code/prepare.js")]).then(
      ([{ openEditor }, { readCode }]) => {
        if (!host.current) return;
        editor = openEditor(host.current, drafts.peek()[subject].source, onEdit, () => runOwn(store));
        setLoaded({ editor, read: readCode });
      },
      (error) => setLoaded(new Error(messageOf(error))),
    );
    return () => editor?.destroy();
  }, [subject]);

  const { editor, read } = loaded instanceof Error ? {} : (loaded ?? {});
  // The newest text, not this render's: the user may have typed on since.
  useEffect(() => editor?.setText(drafts.peek()[subject].source), [editor, code]);
  useEffect(() => editor?.markError(errorLine), [editor, errorLine]);
  const invited = invitation.value;
  useEffect(() => {
    if (!editor || !invited) return;
    // Work of the user's own is never selected, so that a stray key cannot replace it.
    editor.focus(invited === "to write" && isTemplate(drafts.peek()[subject]));
    host.current?.closest("section")?.scrollIntoView({ block: "start" });
    invitation.value = undefined;
  }, [editor, invited]);
  const reading = useMemo(() => read?.(code), [read, code]);
  return (
    <>
      {!loaded && <p class="aside">Loading the editor…</p>}
      {loaded instanceof Error && <p role="alert">Could not load the editor: {loaded.message}</p>}
      <div class="editor" ref={host} />
      {reading && <WhatRuns code={code} reading={reading} />}
    </>
  );
}
