/**
 * The effects "Appear" and "Disappear", some seconds after the slide starts. A slide show hides the `shown` shape until
 * then, while printing, thumbnails and PDF export, which show only a GIF's first frame, take no notice and show both.
 */
export function timingXml(seconds: number, shown: number, hidden?: number): string {
  const node = (id: number, attributes: string, start: string, child: string): string =>
    `<p:par><p:cTn id="${id}" ${attributes}><p:stCondLst>${start}</p:stCondLst>` +
    `<p:childTnLst>${child}</p:childTnLst></p:cTn></p:par>`;
  const after = (delay: number | "indefinite"): string => `<p:cond delay="${delay}"/>`;
  const onClick = (way: string, event: string): string =>
    `<p:${way}CondLst><p:cond evt="${event}" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond></p:${way}CondLst>`;
  const effect = (id: number, shape: number, kind: string, visibility: string): string => {
    const change =
      `<p:set><p:cBhvr><p:cTn id="${id + 1}" dur="1" fill="hold"><p:stCondLst>${after(0)}</p:stCondLst></p:cTn>` +
      `<p:tgtEl><p:spTgt spid="${shape}"/></p:tgtEl>` +
      "<p:attrNameLst><p:attrName>style.visibility</p:attrName></p:attrNameLst></p:cBhvr>" +
      `<p:to><p:strVal val="${visibility}"/></p:to></p:set>`;
    const preset = `presetID="1" presetClass="${kind}" presetSubtype="0" fill="hold" nodeType="withEffect"`;
    return node(id, preset, after(Math.round(1000 * seconds)), change);
  };

  const effects = effect(5, shown, "entr", "visible") + (hidden ? effect(7, hidden, "exit", "hidden") : "");
  const withSlide = `${after("indefinite")}<p:cond evt="onBegin" delay="0"><p:tn val="2"/></p:cond>`;
  const group = node(3, 'fill="hold"', withSlide, node(4, 'fill="hold"', after(0), effects));
  const sequence =
    '<p:seq concurrent="1" nextAc="seek"><p:cTn id="2" dur="indefinite" nodeType="mainSeq">' +
    `<p:childTnLst>${group}</p:childTnLst></p:cTn>${onClick("prev", "onPrev")}${onClick("next", "onNext")}</p:seq>`;
  return (
    '<p:timing><p:tnLst><p:par><p:cTn id="1" dur="indefinite" restart="never" nodeType="tmRoot">' +
    `<p:childTnLst>${sequence}</p:childTnLst></p:cTn></p:par></p:tnLst></p:timing>`
  );
}
