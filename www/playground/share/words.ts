import { text } from "../../locales/text.js";

export const shareWords = {
  preview: text("Preview of the embed", "임베드 미리 보기"),
  from: text("From", "시작"),
  to: text("To", "끝"),
  beginning: text("The beginning", "처음"),
  end: text("The end", "마지막"),
  step: (step: number | string) => text(`Step ${step}`, `스텝 ${step}`),
  speed: text("Speed", "속도"),
  theme: text("Theme", "테마"),
  themes: {
    auto: text("The reader's", "독자 설정"),
    light: text("Light", "밝게"),
    dark: text("Dark", "어둡게"),
  },
  playback: text("Playback", "재생"),
  switches: {
    autoplay: text("Autoplay", "자동 재생"),
    loop: text("Loop", "반복"),
    predict: text("Predict", "예측하기"),
  },
  openAt: (step: number) => text(`Open at step ${step}`, `스텝 ${step}에서 열기`),
  show: text("Panels", "패널"),
  panels: {
    caption: text("Caption", "설명"),
    controls: text("Controls", "재생 버튼"),
    legend: text("Legend", "범례"),
    code: text("Pseudocode", "의사 코드"),
    data: text("Live data", "실시간 데이터"),
    tools: text("Tools", "도구"),
  },

  address: text("Public address of this site", "이 사이트의 공개 주소"),
  addressHint: text(
    "Readers cannot reach this computer. Put dist/site on any static host and give its address here, or use the standalone HTML or a picture, which need none.",
    "독자는 이 컴퓨터에 접속할 수 없습니다. dist/site 폴더를 정적 호스팅에 올리고 그 주소를 적거나, 주소가 필요 없는 단독 HTML이나 그림을 쓰세요.",
  ),
  addressFault: text(
    "The public address must be a web address, such as https://example.com/dungeonscope/",
    "공개 주소는 https://example.com/dungeonscope/ 같은 웹 주소여야 합니다",
  ),

  link: text("Link", "링크"),
  linkUse: text(
    "Chat, mail and slides. It opens the playground at this step.",
    "메신저, 메일, 슬라이드용입니다. 플레이그라운드를 지금 이 스텝에서 엽니다.",
  ),
  script: text("Script", "스크립트"),
  scriptUse: text(
    "Tistory (in HTML mode), Jekyll, Hugo (with raw HTML allowed) and your own site.",
    "티스토리(HTML 모드), Jekyll, Hugo(HTML 허용 설정 필요), 직접 만든 사이트에 붙여 넣으세요.",
  ),
  iframe: text("Iframe", "iframe"),
  iframeUse: text(
    "Sites that allow frames but no scripts. In Notion, type /embed and paste the address.",
    "스크립트는 막고 iframe은 허용하는 곳에 씁니다. 노션에서는 /임베드를 입력하고 주소를 붙여 넣으세요.",
  ),
  standalone: text("Standalone HTML", "단독 HTML"),
  standaloneUse: text(
    "velog and dev.to: paste it into the HTML pane of a CodePen, and embed that pen. The file also works offline.",
    "velog와 dev.to에는 CodePen의 HTML 칸에 붙여 넣은 뒤 그 펜을 임베드하세요. 파일은 오프라인에서도 열립니다.",
  ),
  picture: text("GIF or SVG", "GIF 또는 SVG"),
  pictureUse: text(
    "A GitHub README, and wherever else only images are allowed.",
    "GitHub README처럼 이미지만 넣을 수 있는 곳에 씁니다.",
  ),
  makePicture: text("Make a picture…", "그림 만들기…"),
  copy: text("Copy", "복사"),
  copied: text("Copied", "복사됨"),
  copyAddress: text("Copy address", "주소 복사"),
  download: text("Download", "다운로드"),
  noClipboard: text(
    "The browser would not copy. Select the text and copy it, or download the file.",
    "브라우저가 복사를 막았습니다. 글을 직접 선택해 복사하거나 파일을 다운로드하세요.",
  ),
  noScript: text(
    "dungeonscope-text.js is missing from this site, so the standalone HTML cannot be made.",
    "이 사이트에 dungeonscope-text.js 파일이 없어 단독 HTML을 만들 수 없습니다.",
  ),
};
