// The editor for a battle under either ruleset.
import type { VNode } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { NewGameForm } from "../../front/new-game";
import { EYE, Tool } from "../../map/tools";
import { SideBadge } from "../../parts/side-badge";
import type { RulesetEntry, Scenario } from "../../protocol";
import { useStore } from "../../store";
import { counted } from "../../words";
import { Editor, useEditor } from "../editor";
import { Paragraphs, ProblemsOf, Text } from "../fields";
import { FeatureFields } from "../ground/feature-fields";
import { featureThings, type GroundPen } from "../ground/features";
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
import { TrialPaper } from "../trial/trial-paper";
import { Trials } from "../trial/trials";
import { type EditorProps, useChanges, Workbench } from "../workbench";
import { BattleMap, layoutOf, surveyOf, TRIAL_STEP } from "./battle-map";
import { Generator } from "./generator";
import { SightProbe, SightReading } from "./sight";
import { SkirmishGround, SkirmishSide, SkirmishTerms } from "./skirmish-papers";
import { SKIRMISH_PENS } from "./skirmish-table";
import { TuparaSide, TuparaTerms, TuparaThing } from "./tupara-papers";
import { tuparaGround, tuparaPens } from "./tupara-table";

const TRIAL_GAMES = 60;

/** The members that each step edits. The rest are the briefing's. */
const MEMBERS: Record<string, string[]> = {
  Table: ["table", "units", "underlay"],
  Ground: ["terrain", "counters"],
  Forces: ["sides"],
  Terms: ["attacker", "first", "clock", "victory", "player_clock"],
  Rules: ["options", "rules"],
};

function stepFor([member, , part]: Path): string {
  if (part === "breaks_at") {
    return "Terms";
  }
  const step = Object.keys(MEMBERS).find((name) => MEMBERS[name]?.includes(String(member)));
  return step === undefined || part === "briefing" || part === "summary" ? "Briefing" : step;
}

function TablePaper(): VNode {
  const editor = useEditor<Scenario>();
  const lay = (photo: Photo): void => {
    editor.draft.set(["underlay"], forTracing(photo));
    editor.seek(CORNERS);
  };
  return (
    <>
      <TitleField />
      <Part title="Size">
        <SizeFields />
      </Part>
      <Part
        title="A photograph to trace"
        hint="One taken at an angle will do, if it has all four corners of the table."
      >
        <Photograph shown={false} lay={lay} />
      </Part>
      <Generator />
    </>
  );
}

function GroundPaper({ pens }: { pens: GroundPen[] }): VNode {
  const { file, selection } = useEditor<Scenario>();
  const things = selection.things.filter(({ path }) => stepFor(path) === "Ground");
  return (
    <>
      <Part title="Draw">
        <Palette pens={pens} />
        <Fading />
      </Part>
      {file.ruleset === "skirmish" && <SkirmishGround />}
      <Part title="On the map" hint={things.length === 0 ? "Nothing yet. Take a pen above, and draw." : undefined}>
        <ProblemsOf path={["terrain"]} />
        <ThingList things={things} />
      </Part>
    </>
  );
}

function ForcesPaper({ ruleset }: { ruleset: RulesetEntry }): VNode {
  const editor = useEditor<Scenario>();
  const { file, checker } = editor;
  const [member, sought] = editor.state.sought ?? [];
  const index = member === "sides" && typeof sought === "number" ? sought : 0;
  const side = file.sides[index];
  const Side = file.ruleset === "tupara" ? TuparaSide : SkirmishSide;
  return (
    <>
      <p class="two-sides">
        {file.sides.map(({ role, name }, each) => {
          const points = checker.state.checked?.points?.[role];
          return (
            <button key={each} type="button" aria-pressed={each === index} onClick={() => editor.seek(["sides", each])}>
              <b>
                <SideBadge index={each} />
                {name}
              </b>
              <small>{points === undefined ? "–" : counted(points, "point")}</small>
            </button>
          );
        })}
      </p>
      <Text key={`name ${index}`} path={["sides", index, "name"]} label="The side’s name" needed />
      {side && <Side key={index} side={side} index={index} ruleset={ruleset} />}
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

function openBattle({ shelved, ruleset, sought = [] }: EditorProps): Editor<Scenario> {
  const thingsIn = (now: Scenario): ReturnType<typeof layoutOf> => [
    ...(now.ruleset === "tupara" ? tuparaGround(now, ruleset) : featureThings(now, surveyOf(now, ruleset))),
    ...layoutOf(now, ruleset),
  ];
  const editor = new Editor(shelved, { thingsIn });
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

export function BattleEditor(props: EditorProps): VNode {
  const { ruleset } = props;
  const tupara = ruleset.name === "tupara";
  const [editor] = useState(() => openBattle(props));
  const sight = useMemo(() => new SightProbe(editor.draft, tupara), [editor]);
  const trials = useMemo(() => new Trials(TRIAL_GAMES), [editor]);
  const draw = useCallback(
    (drawing: Drawing<Scenario>) => <BattleMap {...drawing} ruleset={ruleset} sight={sight} trials={trials} />,
    [editor],
  );
  useChanges(editor);
  const pens = useMemo(() => (tupara ? tuparaPens(ruleset) : SKIRMISH_PENS), [editor]);
  const terms = (
    <>
      {tupara ? <TuparaTerms /> : <SkirmishTerms ruleset={ruleset} />}
      <PlayerClockFields />
    </>
  );
  const steps = [
    { name: "Table", paper: <TablePaper /> },
    { name: "Ground", paper: <GroundPaper pens={pens} /> },
    { name: "Forces", paper: <ForcesPaper ruleset={ruleset} /> },
    { name: "Terms", paper: terms },
    { name: "Briefing", paper: <BriefingPaper /> },
    { name: "Rules", paper: <RulesPaper ruleset={ruleset} /> },
    { name: TRIAL_STEP, paper: <TrialPaper trials={trials} /> },
  ];
  const inspect = (path: Path): VNode => (
    <>
      {path[0] === "terrain" && <FeatureFields index={Number(path[1])} pens={pens} />}
      {tupara && <TuparaThing path={path} />}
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
