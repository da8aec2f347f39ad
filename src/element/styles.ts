// Every colour comes from the element's own `color`, so it suits a light page and a dark one.

const ICONS = {
  Play: "M4 2v12l10-6z",
  Pause: "M3 2h4v12H3zm6 0h4v12H9z",
  Step: "M2 2v12l9-6zm9 0h3v12h-3z",
  Reset: "M8 2a6 6 0 1 1-5.9 7h2.05A4 4 0 1 0 5.2 5.2L7 7H2V2l1.75 1.75A6 6 0 0 1 8 2",
  Fit: "M2 2h5v2H4v3H2zm7 0h5v5h-2V4H9zM2 9h2v3h3v2H2zm10 0h2v5H9v-2h3z",
};

export type Action = keyof typeof ICONS;

const iconRules = Object.entries(ICONS).map(([name, path]) => `[title=${name}]::before { clip-path: path("${path}") }`);

export const STYLES = `
:host { display: block }
#column { display: flex; flex-direction: column; height: 100%; min-height: inherit; max-height: inherit; border-radius: inherit }
:host([hidden]), [hidden] { display: none !important }

/* The board's shape sets the height, unless the page does. */
[part=board] { position: relative; flex: auto; min-height: 0; overflow: hidden; border-radius: inherit }
[part=board]::before {
  content: ""; display: block; width: 300px; min-width: 100%; max-width: 100%; max-height: 75vh;
  aspect-ratio: var(--shape, 16 / 9);
}
/* Far out of sight, the canvas is not laid out, so it is neither given pixels nor painted. */
#view { position: absolute; inset: 0; content-visibility: auto }
/* The transition is there for its event, which is the only news of a change of colour. */
canvas { display: block; width: 100%; height: 100%; outline-offset: -2px; transition: color 1ms }
canvas[tabindex] { cursor: crosshair }

[part=controls] { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; padding: 4px; font-size: 14px }
button, select {
  height: 36px; margin: 0; border: 1px solid color-mix(in srgb, currentColor 30%, transparent); border-radius: 6px;
  background: none; color: inherit; font: inherit; cursor: pointer;
}
button { display: grid; place-content: center; width: 40px; padding: 0 }
button::before { content: ""; width: 16px; height: 16px; background: currentColor }
@media (forced-colors: active) { button::before { background: ButtonText; forced-color-adjust: none } }
${iconRules.join("\n")}
select { padding: 0 4px }
option { background: Canvas; color: CanvasText }
:focus-visible { outline: 2px solid }
@media (hover) { :is(button, select):hover { background: color-mix(in srgb, currentColor 12%, transparent) } }
/* Where there is no room for both the word and the number, the word wraps out of sight. */
[part=generation] {
  display: flex; flex: 1 1 3em; flex-wrap: wrap-reverse; place-content: flex-end; column-gap: 0.3em;
  min-width: 0; height: 1.5em; overflow: hidden; line-height: 1.5; font-variant-numeric: tabular-nums;
}

[part=error] { margin: 0; padding: 0.75em 1em; border: 1px dashed; border-radius: 6px; overflow-wrap: anywhere }
[role=status] { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
`;
