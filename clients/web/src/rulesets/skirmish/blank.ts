// A bare six-foot table with small forces on it. It can be played as it is, so every problem is one of his own making.
import type { Man, Scenario } from "../../protocol";

function party(name: string, ranks: string[], arms: Partial<Man>): Man[] {
  return ranks.map((rank, index) => ({
    name: `${name} ${index + 1}`,
    label: `${name[0]}${index + 1}`,
    class: rank,
    ...arms,
  }));
}

export const BLANK_SKIRMISH: Scenario = {
  format: 1,
  name: "new-battle",
  title: "New battle",
  table: { width: 72, depth: 48 },
  ruleset: "skirmish",
  sides: [
    {
      role: "red",
      name: "Māori",
      men: party("Toa", ["mighty_warrior", "warrior", "warrior", "young_blood"], {
        guns: ["shotgun"],
        weapons: ["mere"],
      }),
    },
    {
      role: "blue",
      name: "Constabulary",
      men: party("Constable", ["shootist", "gunman", "gunman", "citizen"], { guns: ["enfield"], weapons: ["bayonet"] }),
    },
  ],
};
