import type { FidchellMember } from "../../../../generated/relatives";
import type { Bounds } from "../../../engine/engine";
import { Handle } from "../../../ui/Handle";

interface MemberHandleProps {
  number: number;
  member: FidchellMember;
  /** The part of the arena that is on show. */
  bounds: Bounds;
  reach: number;
  send: (input: string) => void;
}

export function MemberHandle({ number, member, bounds, reach, send }: MemberHandleProps) {
  const { x, y } = member.goal;
  const inside = (value: number) => Math.round(Math.min(Math.max(value, -reach), reach));
  const place = (...point: [number, number]) => send(`place ${number}, ${point.map(inside).join(", ")}`);

  return (
    <Handle
      {...{ x, y, bounds }}
      class="fidchell-member"
      label={`Member ${number}`}
      title="Drag, or use the arrow keys"
      range={[-reach, reach]}
      keySteps={[100, 10]}
      onDrag={place}
      onNudge={(right, down) => place(x + right, y + down)}
      data-member={number}
      data-down={member.hp === 0}
      data-target={member.isTarget}
    >
      <span>{number}</span>
    </Handle>
  );
}
