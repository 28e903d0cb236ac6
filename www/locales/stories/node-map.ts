import { counted, josa, rounded, type StoryWording, type Text, text } from "../text.js";
import { cell, same } from "./common.js";
import { graph } from "./graph.js";

/** Rounded down, so that a distance under a limit never reads as the limit. */
const whole = Math.floor;

const battle = text("Battle", "전투");
const reward = text("Reward", "보상");
const boss = text("Boss", "보스");

function row(values: string, note: Text): Text {
  return text(`${values} · ${note.en}`, `${values} · ${note.ko}`);
}

function pairRow(en: string, ko: string) {
  return (a: number, b: number, length: number) =>
    row(`${a}-${b} · ${rounded(length)}`, text(en, ko));
}

export const nodeMap: StoryWording = {
  phases: {
    "nodeMap.curves": {
      name: text("Curves", "곡선"),
      idea: text(
        "De Casteljau's construction finds a point of a Bezier curve by going the same share t along each leg between its control points, again and again. With k control points, that costs O(k²).",
        "드 카스텔조 알고리즘은 제어점 사이의 선분마다 같은 비율 t로 보간하기를 되풀이해 베지어 곡선 위의 점을 찾습니다. 제어점이 k개면 O(k²)입니다.",
      ),
      code: {
        curve: text("for each curve, and t from 0 to 1:", "각 곡선에서 t를 0부터 1까지:"),
        points: text("  points = its control points", "  점들 = 곡선의 제어점"),
        while: text("  while there are two or more:", "  점이 둘 이상인 동안:"),
        lerp: text("    points = lerp(each leg, t)", "    점들 = lerp(각 선분, t)"),
        point: text("  the last one is on the curve", "  남은 한 점이 곡선 위의 점"),
        length: text("add up the distances between them", "점 사이 거리를 더해 길이 구하기"),
      },
    },
    "nodeMap.place": {
      name: text("Place", "배치"),
      idea: text(
        "Nodes start at equal distances along the curves, and each moves by a random offset but keeps clear of the rest. A grid finds the near ones at once, so this is O(n).",
        "노드를 곡선을 따라 같은 간격으로 놓고, 서로 겹치지 않게 무작위로 조금씩 옮깁니다. 가까운 노드는 격자로 바로 찾으므로 O(n)입니다.",
      ),
      code: {
        anchor: text("for each node, at equal arc length:", "같은 호 길이 간격의 노드마다:"),
        offset: text("  move it by a random offset", "  무작위 오프셋만큼 이동"),
        while: text("  while another is too near:", "  너무 가까운 노드가 있는 동안:"),
        push: text("    up to 4 times: push it away", "    4번까지: 반대쪽으로 밀기"),
        throw: text("    then: try a larger offset", "    그 뒤: 더 큰 오프셋으로 재시도"),
        place: text("  place it", "  노드 배치"),
      },
    },
    "nodeMap.kinds": {
      name: text("Kinds", "종류"),
      idea: text(
        "Each node rolls its kind: 80% battle, 10% reward and 10% boss, of which there must be exactly one. No node rolls more than twice: O(n).",
        "노드마다 주사위로 종류를 정합니다. 전투 80%, 보상 10%, 보스 10%이고 보스는 딱 하나이며, 많아야 두 번씩 굴리므로 O(n)입니다.",
      ),
      code: {
        roll: text("for each node, roll 1 to 100:", "노드마다 1~100 굴리기:"),
        battle: text("  1-80: battle, on map 1 to 5", "  1~80: 전투, 맵은 1~5"),
        reward: text("  81-90: reward", "  81~90: 보상"),
        boss: text("  91-100: boss", "  91~100: 보스"),
        again: text("    a second boss: roll 1 to 90", "    둘째 보스면: 1~90 다시 굴리기"),
        last: text("no boss by the last node: it is", "끝까지 없으면 마지막이 보스"),
      },
    },
    "nodeMap.start": {
      name: text("Start", "시작점"),
      idea: text(
        "A run should be long and open with a fight, so it starts at the battle farthest from the boss. One pass finds it: O(n).",
        "여정은 길어야 하고 전투로 시작해야 하므로, 보스에게서 가장 먼 전투 노드가 시작점입니다. 한 번만 훑으면 되니 O(n)입니다.",
      ),
      code: {
        each: text("for each battle (if none, reward):", "전투(없으면 보상) 노드마다:"),
        keep: text("  farthest from the boss yet: keep", "  보스에게서 가장 멀면: 기억"),
        skip: text("  else: pass over it", "  아니면: 넘어가기"),
        start: text("start = the one kept", "시작점 = 기억해 둔 노드"),
        convert: text("if it is no battle, make it one", "전투가 아니면 전투로 바꾸기"),
      },
    },
    "nodeMap.tree": {
      name: text("Tree", "트리"),
      idea: text(
        "Kruskal's algorithm joins all nodes by the shortest edges that close no cycle. Only Delaunay edges can be in that tree, so it sorts just those: O(n log n).",
        "크루스칼 알고리즘은 사이클을 만들지 않는 가장 짧은 간선들로 모든 노드를 잇습니다. 후보는 들로네 간선뿐이라 그것만 정렬하면 O(n log n)입니다.",
      ),
      code: graph.phases["graph.prune"]?.code ?? {},
    },
    "nodeMap.links": {
      name: text("Links", "연결"),
      idea: text(
        "A tree has one way to the boss, so nearby nodes are linked too, to give the player a choice. Each node has only a few near it: about O(n).",
        "트리에는 보스로 가는 길이 하나뿐이므로, 가까운 노드끼리 더 이어 선택지를 줍니다. 노드마다 가까운 노드는 몇 개뿐이라 약 O(n)입니다.",
      ),
      code: {
        pairs: text("list the pairs within linkDistance", "linkDistance 이내의 쌍 모으기"),
        next: text("for each pair, shortest first:", "짧은 순서로 각 쌍마다:"),
        full: text("  an end has maxLinks: skip", "  한쪽이 maxLinks에 도달: 건너뜀"),
        through: text("  it runs through a node: skip", "  다른 노드를 관통: 건너뜀"),
        crosses: text("  it crosses a link: skip", "  다른 연결과 교차: 건너뜀"),
        link: text("  else: link them", "  아니면: 연결"),
      },
    },
  },
  phrases: {
    "nodeMap.controls": (curve, count) =>
      text(
        `Curve ${curve} has ${count} control points. It runs from the first to the last, and any others pull it their way.`,
        `${curve}번 곡선의 제어점은 ${count}개입니다. 곡선은 첫 점과 끝 점을 잇고, 나머지 점은 곡선을 끌어당깁니다.`,
      ),
    "nodeMap.lerp": (t, count) =>
      text(
        `At t = ${t}, go ${100 * t}% of the way along each of the ${count} legs. That gives ${count} points, with ${counted(count - 1, "leg")} between them.`,
        `t = ${t}에서는 선분 ${count}개를 각각 ${100 * t}%만큼 따라갑니다. 그러면 점 ${count}개와 그 사이 선분 ${count - 1}개가 생깁니다.`,
      ),
    "nodeMap.onCurve": (t, x, y, _, gained) =>
      text(
        `${100 * t}% along the last leg is ${cell(whole(x), whole(y))}: the curve's point at t = ${t}. The curve grows by ${whole(gained)}.`,
        `마지막 선분의 ${100 * t}% 지점 ${josa(cell(whole(x), whole(y)), "이")} t = ${t}일 때 곡선 위의 점입니다. 곡선이 ${whole(gained)}만큼 길어집니다.`,
      ),
    "nodeMap.traced": (curve, length) =>
      text(
        `Curve ${curve} is ${whole(length)} long. Equal steps of t need not be equal steps along it, so nodes are spaced by its table of lengths.`,
        `${curve}번 곡선의 길이는 ${whole(length)}입니다. t 간격이 같아도 거리는 다를 수 있어, 노드 간격은 길이 표로 정합니다.`,
      ),
    "nodeMap.anchor": (node, curve, along) =>
      text(
        `Node ${node} belongs ${whole(along) ? `${whole(along)} along` : "at the start of"} curve ${curve}.`,
        `${node}번 노드의 기준점은 ${curve}번 곡선을 따라 ${whole(along)}만큼 간 곳입니다.`,
      ),
    "nodeMap.offset": (node, far) =>
      text(
        `A random offset moves node ${node} by ${whole(far)}, so that the nodes do not stand in a row. Is there room?`,
        `노드가 한 줄로 서지 않도록 ${node}번 노드를 무작위로 ${whole(far)}만큼 옮깁니다. 자리가 있을까요?`,
      ),
    "nodeMap.crowded": (node, other, far, least) =>
      text(
        `Node ${other} is only ${whole(far)} away, less than ${least}, so node ${node} cannot stand here.`,
        `${other}번 노드까지의 거리가 ${josa(whole(far), "으로")} ${least}보다 가까워, ${node}번 노드를 여기 놓을 수 없습니다.`,
      ),
    "nodeMap.push": (node, far) =>
      text(
        `Node ${node} is pushed ${whole(far)} away from the node that was too near.`,
        `${node}번 노드를 너무 가까웠던 노드의 반대쪽으로 ${whole(far)}만큼 밉니다.`,
      ),
    "nodeMap.throw": (node, far) =>
      text(
        `Pushing found no room, so node ${node} tries a new random spot, ${whole(far)} from the curve's point.`,
        `밀어서는 자리가 나지 않아, ${node}번 노드를 기준점에서 ${whole(far)}만큼 떨어진 무작위 위치에 놓아 봅니다.`,
      ),
    "nodeMap.placed": (node, x, y, _, least) =>
      text(
        `No node is nearer than ${least}, so node ${node} stays at ${cell(x, y)}.`,
        `${least}보다 가까운 노드가 없으므로 ${node}번 노드를 ${cell(x, y)}에 놓습니다.`,
      ),
    "nodeMap.roll": (node, roll) =>
      text(
        `Node ${node} rolls ${roll}, out of 100.`,
        `${node}번 노드의 주사위는 100 중 ${roll}입니다.`,
      ),
    "nodeMap.secondBoss": (node, roll, first) =>
      text(
        `${roll} is over 90, but node ${first} is the boss already, so node ${node} rolls again.`,
        `${josa(roll, "은")} 90보다 크지만 ${first}번 노드가 이미 보스이므로 ${node}번 노드는 다시 굴립니다.`,
      ),
    "nodeMap.secondRoll": (node, roll) =>
      text(
        `Node ${node} rolls ${roll}, this time out of 90, so that it cannot be a boss.`,
        `보스가 나오지 않도록 90까지만 굴립니다. ${node}번 노드의 주사위는 ${roll}입니다.`,
      ),
    "nodeMap.isBattle": (node, roll, _, map) =>
      text(
        `${roll} is 80 or less, so node ${node} is a battle. Another roll gives it map ${map} of 5.`,
        `${josa(roll, "은")} 80 이하이므로 ${node}번 노드는 전투입니다. 맵 5개 중 ${map}번을 뽑았습니다.`,
      ),
    "nodeMap.isReward": (node, roll) =>
      text(
        `${roll} is from 81 to 90, so node ${node} is a reward.`,
        `${josa(roll, "은")} 81 이상 90 이하이므로 ${node}번 노드는 보상입니다.`,
      ),
    "nodeMap.isBoss": (node, roll) =>
      text(
        `${roll} is over 90 and there is no boss yet, so node ${node} is the boss.`,
        `${josa(roll, "은")} 90보다 크고 아직 보스가 없으므로 ${node}번 노드가 보스입니다.`,
      ),
    "nodeMap.lastIsBoss": (node, roll) =>
      text(
        `Node ${node} is the last and there is still no boss, so it is the boss despite its ${roll}.`,
        `마지막까지 보스가 없으므로, ${josa(roll, "이")} 나왔어도 ${node}번 노드가 보스가 됩니다.`,
      ),
    "nodeMap.farther": (node, far) =>
      text(
        `Node ${node} is ${whole(far)} from the boss in a straight line: the farthest so far.`,
        `${node}번 노드는 보스와의 직선거리가 ${josa(whole(far), "으로")} 지금까지 가장 멉니다.`,
      ),
    "nodeMap.nearer": (node, far, greatest) =>
      text(
        `Node ${node} is ${whole(far)} from the boss, which does not beat ${whole(greatest)}.`,
        `${node}번 노드는 보스와의 거리가 ${josa(whole(far), "으로")} ${josa(whole(greatest), "을")} 넘지 못합니다.`,
      ),
    "nodeMap.started": (node, far) =>
      text(
        `At ${whole(far)}, node ${node} is the battle farthest from the boss, so the run starts there.`,
        `보스에게서 가장 먼 전투는 거리 ${whole(far)}의 ${node}번 노드이므로 여기서 시작합니다.`,
      ),
    "nodeMap.converted": (node, _, map) =>
      text(
        `No roll gave a battle, so node ${node}, the farthest from the boss, becomes one, on map ${map}. The run starts there.`,
        `전투가 하나도 나오지 않아, 보스에게서 가장 먼 ${node}번 노드를 전투(${map}번 맵)로 바꾸고 여기서 시작합니다.`,
      ),
    "nodeMap.paired": (pairs, reach) =>
      text(
        `The tree leaves ${counted(pairs, "pair")} unlinked whose nodes are within ${rounded(reach)} of each other.`,
        `거리가 ${rounded(reach)} 이내이면서 아직 연결되지 않은 노드는 ${pairs}쌍입니다.`,
      ),
    "nodeMap.pair": (a, b, length, ofA, ofB) =>
      text(
        `Pair ${a}-${b} is next shortest, at ${rounded(length)}. Node ${a} has ${counted(ofA, "link")}, and node ${b} has ${ofB}.`,
        `다음으로 가까운 쌍은 거리 ${rounded(length)}인 ${a}-${b}입니다. 양 끝의 연결은 ${ofA}개와 ${ofB}개입니다.`,
      ),
    "nodeMap.link": (a, b, _, _ofA, _ofB, most) =>
      text(
        `Both ends have fewer than ${most} links and nothing is in the way, so ${a} and ${b} are linked.`,
        `양 끝 모두 연결이 ${most}개 미만이고 가로막는 것도 없으므로 ${josa(a, "과")} ${josa(b, "을")} 잇습니다.`,
      ),
    "nodeMap.full": (a, b, end, links, most) =>
      text(
        `Node ${end} has ${counted(links, "link")} already and the limit is ${most}, so ${a}-${b} is skipped.`,
        `${end}번 노드는 이미 연결이 ${links}개이고 한도는 ${most}개이므로 ${josa(`${a}-${b}`, "은")} 건너뜁니다.`,
      ),
    "nodeMap.through": (a, b, node, gap, least) =>
      text(
        `Link ${a}-${b} would pass ${whole(gap)} from the centre of node ${node}, less than ${least}, so it is skipped.`,
        `${josa(`${a}-${b}`, "은")} ${node}번 노드의 중심에서 ${whole(gap)}만큼(${least} 미만) 떨어져 지나므로 건너뜁니다.`,
      ),
    "nodeMap.crosses": (a, b, c, d) =>
      text(
        `Link ${a}-${b} would cross link ${c}-${d}, so it is skipped.`,
        `${josa(`${a}-${b}`, "은")} 연결 ${josa(`${c}-${d}`, "과")} 교차하므로 건너뜁니다.`,
      ),
    "nodeMap.done": (nodes, links, moves) =>
      text(
        `The finished map: ${nodes} nodes and ${counted(links, "link")}. The boss is ${counted(moves, "move")} from the start.`,
        `맵이 완성되었습니다. 노드 ${nodes}개와 연결 ${links}개이며, 시작점에서 ${moves}번 이동하면 보스입니다.`,
      ),
    "nodeMap.lengthRow": (t, _x, _y, along, gained) =>
      same(`t = ${t} · ${whole(along)} (+${whole(gained)})`),
    "nodeMap.placeRow": (node, x, y, refusals) =>
      row(
        `${node} · ${cell(x, y)}`,
        text(counted(refusals + 1, "try", "tries"), `시도 ${refusals + 1}번`),
      ),
    "nodeMap.rollRow": (node, roll, kind, map) =>
      row(
        `${node} · ${roll}`,
        [text(`Battle, map ${map}`, `전투, ${map}번 맵`), reward][kind] ?? boss,
      ),
    "nodeMap.againRow": (node, roll) => row(`${node} · ${roll}`, text("Second boss", "둘째 보스")),
    "nodeMap.distanceRow": (node, far) => same(`${node} · ${whole(far)}`),
    "nodeMap.linkRow": pairRow("linked", "연결"),
    "nodeMap.fullRow": pairRow("full", "한도"),
    "nodeMap.throughRow": pairRow("node in the way", "관통"),
    "nodeMap.crossesRow": pairRow("crosses", "교차"),
    "nodeMap.askRoom": (least) =>
      text(
        `The centres of nodes must be ${least} apart, as the ring shows. Is there room here?`,
        `노드는 중심끼리 ${least}(점선 원) 이상 떨어져야 합니다. 여기에 놓을 수 있을까요?`,
      ),
    "nodeMap.askKind": (node, roll) =>
      text(
        `Node ${node} rolls ${roll}. What comes of it?`,
        `${node}번 노드의 주사위는 ${roll}입니다. 어떻게 될까요?`,
      ),
    "nodeMap.askStart": () => text("Which node will be the start?", "어느 노드가 시작점이 될까요?"),
    "nodeMap.askLink": (a, b, _, _ofA, _ofB, most) =>
      text(
        `The limit is ${counted(most, "link")} a node. Are ${a} and ${b} linked?`,
        `노드마다 연결은 ${most}개까지입니다. ${josa(a, "과")} ${josa(b, "은")} 연결될까요?`,
      ),
    "nodeMap.battle": () => battle,
    "nodeMap.reward": () => reward,
    "nodeMap.boss": () => boss,
    "nodeMap.again": () => text("Roll again", "다시 굴리기"),
    "nodeMap.node": (node) => text(`Node ${node}`, `${node}번 노드`),
  },
  labels: {
    "nodeMap.control": text("Control point", "제어점"),
    "nodeMap.level": text("Construction", "보간"),
    "nodeMap.curve": text("Curve", "곡선"),
    "nodeMap.onCurve": text("Point on the curve", "곡선 위의 점"),
    "nodeMap.tooNear": text("Too near", "너무 가까움"),
    "nodeMap.keptClear": text("Clear", "빈자리"),
    "nodeMap.battle": battle,
    "nodeMap.mapId": text("Map id", "맵 번호"),
    "nodeMap.trial": text("Trial spot", "놓아 볼 자리"),
    "nodeMap.reward": reward,
    "nodeMap.boss": boss,
    "nodeMap.farthest": text("Farthest so far", "현재 최장 거리"),
    "nodeMap.nearer": text("Nearer", "더 가까움"),
    "nodeMap.inTheWay": text("In the way", "걸림돌"),
    "nodeMap.lengthList": text("Length so far", "누적 길이"),
    "nodeMap.placeList": text("Placed nodes", "배치한 노드"),
    "nodeMap.rollList": text("Node, roll and kind", "노드, 주사위, 종류"),
    "nodeMap.distanceList": text("Distance from the boss", "보스와의 거리"),
    "nodeMap.pairList": text("Pairs by length", "거리순 노드 쌍"),
  },
  errors: {
    curveSize: "제어점이 2개 이상 32개 이하인 곡선 1개 이상 256개 이하여야 합니다",
    curveRange: "좌표가 -1e9 이상 1e9 이하인 수여야 합니다",
  },
};
