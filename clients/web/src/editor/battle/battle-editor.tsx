// The editor for a battle under any ruleset, which brings the parts that are its own as a kit.
import type { VNode } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { NewGameForm } from "../../front/new-game";
import { EYE, Tool } from "../../map/tools";
import type { RulesetEntry, Scenario } from "../../protocol";
import { isFreeform } from "../../rulesets/freeform";
import { useStore } from "../../store";
import { Editor, useEditor } from "../editor";
import { Paragraphs, ProblemsOf, Text } from "../fields";
import { FeatureFields } from "../ground/feature-fields";
import type { GroundPen } from "../ground/features";
import { Palette } from "../ground/palette";
import { RulesPaper } from "../papers/rules";
import { SizeFields } from "../papers/size";
import { PlayerClockFields, PublicStory, TitleField } from "../papers/story";
import { Part, ThingList } from "../parts";
import type { Path } from "../paths";
import { Fading, forTracing, Photograph } from "../photo/photograph";
import type { Photo } from "../photo/reading";
import { CORNERS } from "../photo/squaring";
import type { Drawing } from "../surface/surface";
import type { Thing } from "../surface/things";
import { TrialPaper } from "../trial/trial-paper";
import { Trials } from "../trial/trials";
import { type EditorProps, useChanges, Workbench } from "../workbench";
import { BattleMap, TRIAL_STEP } from "./battle-map";
import type { BattleKit } from "./context";
import { Generator } from "./generator";
import { ForcesPaper } from "./sides";
import { SightProbe, SightReading } from "./sight";

const TRIAL_GAMES = 60;

/** The members that each step edits. The rest are the briefing's. */
const MEMBERS: Record<string, string[]> = {
  Table: ["table", "units", "underlay", "grid", "scale"],
  Ground: ["terrain", "counters"],
  Forces: ["sides", "pictures"],
  Terms: ["attacker", "first", "clock", "victory", "conditions", "player_clock"],
  Rules: ["options", "rules"],
};

function stepFor([member, , part]: Path): string {
  if (part === "breaks_at") {
    return "Terms";
  }
  const step = Object.keys(MEMBERS).find((name) => MEMBERS[name]?.includes(String(member)));
  return step === undefined || part === "briefing" || part === "summary" ? "Briefing" : step;
}

interface Rules {
  ruleset: RulesetEntry;
  kit: BattleKit;
}

function TablePaper({ ruleset, kit }: Rules): VNode {
  const editor = useEditor<Scenario>();
  const lay = (photo: Photo): void => {
    editor.draft.set(["underlay"], forTracing(photo));
    editor.seek(CORNERS);
  };
  return (
    <>
      <TitleField />
      <Part title="Size">
        <SizeFields ruleset={ruleset} presets />
      </Part>
      <Part
        title="A photograph to trace"
        hint="One taken at an angle will do, if it has all four corners of the table."
      >
        <Photograph shown={false} lay={lay} />
      </Part>
      {kit.Table && <kit.Table />}
      {kit.countries && <Generator kit={kit} />}
    </>
  );
}

function GroundPaper({ pens, kit }: { pens: GroundPen[]; kit: BattleKit }): VNode {
  const { selection } = useEditor<Scenario>();
  const things = selection.things.filter(({ path }) => stepFor(path) === "Ground");
  return (
    <>
      <Part title="Draw">
        <Palette pens={pens} />
        <Fading />
      </Part>
      {kit.Ground && <kit.Ground />}
      <Part title="On the map" hint={things.length === 0 ? "Nothing yet. Take a pen above, and draw." : undefined}>
        <ProblemsOf path={["terrain"]} />
        <ThingList things={things} />
      </Part>
    </>
  );
}

function BriefingPaper(): VNode {
  const { file } = useEditor<Scenario>();
  return (
    <>
      <PublicStory />
      {file.sides.map(({ name }, index) => (
        <Part key={index} title={name}>
          <Text path={["sides", index, "summary"]} label={`The task of ${name}, which all may read`} wide />
          <div class="sealed">
            <Paragraphs path={["sides", index, "briefing"]} label={`Secret briefing for ${name}`} />
          </div>
        </Part>
      ))}
    </>
  );
}

function openBattle({ saved, ruleset, kit, sought = [] }: EditorProps & Rules): Editor<Scenario> {
  const thingsIn = (now: Scenario): Thing<Scenario>[] => [...kit.ground(now, ruleset), ...kit.layout(now, ruleset)];
  const editor = new Editor(saved, { thingsIn });
  editor.seek(sought);
  return editor;
}

function SightTool({ sight }: { sight: SightProbe }): VNode {
  const editor = useEditor();
  const held = useStore(editor.hand).probe === sight;
  const take = (): void => {
    sight.lookFrom();
    editor.takeProbe(sight);
  };
  return <Tool name="Check a line of sight" icon={EYE} pressed={held} onClick={held ? () => editor.putDown() : take} />;
}

export function BattleEditor(props: EditorProps & Rules): VNode {
  const { ruleset, kit } = props;
  const [editor] = useState(() => openBattle(props));
  const sight = useMemo(() => new SightProbe(editor.draft, kit.shades ?? false), [editor]);
  const trials = useMemo(() => new Trials(TRIAL_GAMES), [editor]);
  const draw = useCallback(
    (drawing: Drawing<Scenario>) => (
      <BattleMap {...drawing} ruleset={ruleset} kit={kit} sight={sight} trials={trials} />
    ),
    [editor],
  );
  useChanges(editor);
  const pens = useMemo(() => kit.pens(ruleset, editor.file), [editor, editor.file.rules]);
  const terms = (
    <>
      <kit.Terms ruleset={ruleset} />
      <PlayerClockFields />
    </>
  );
  const steps = [
    { name: "Table", paper: <TablePaper ruleset={ruleset} kit={kit} /> },
    { name: "Ground", paper: <GroundPaper pens={pens} kit={kit} /> },
    { name: "Forces", paper: <ForcesPaper ruleset={ruleset} kit={kit} /> },
    ...(kit.Spotting ? [{ name: "Spotting", paper: <kit.Spotting ruleset={ruleset} /> }] : []),
    { name: "Terms", paper: terms },
    { name: "Briefing", paper: <BriefingPaper /> },
    { name: "Rules", paper: <RulesPaper ruleset={ruleset} /> },
    ...(isFreeform(ruleset.name) ? [] : [{ name: TRIAL_STEP, paper: <TrialPaper trials={trials} /> }]),
  ];
  const inspect = (path: Path): VNode => (
    <>
      {path[0] === "terrain" && <FeatureFields index={Number(path[1])} pens={pens} />}
      {kit.Picked && <kit.Picked path={path} ruleset={ruleset} />}
    </>
  );
  return (
    <Workbench
      editor={editor}
      draw={draw}
      tools={<SightTool sight={sight} />}
      reading={<SightReading sight={sight} />}
      steps={steps}
      stepFor={stepFor}
      inspect={inspect}
      startForm={(entry, file) => <NewGameForm scenario={entry} file={file} />}
    />
  );
}
