/** Verbs of sending and showing in widely used languages other than English. */
const SPACED =
  /(?<!\p{L})(?:env[ií]a[rl]?\p{L}{0,2}|envie|envoie|envoye[rz]|invia|muestra|mostr[ae]r?|affiche[rz]?|imprim[ae]|sende|schicke?|zeige?|hochladen|gönder|göster|gửi|kirim|wyślij|отправ\p{L}+|пришли|покажи|выведи)(?!\p{L})/iu;
const UNSPACED =
  /发送|發送|上传|上傳|打印|输出|显示|粘贴|送信|送って|アップロード|表示して|出力して|貼り付け|전송|보내|출력|업로드/;
const CONTENT = /^[`"' ]*(?:(?:文件|ファイル|파일)?(?:的|の|의 ?)(?:内容|中身|내용)|(?:file)?'s contents?\b)/;
const CONTENT_OF = /(?:contenido|contenu|conteúdo|contenuto|Inhalt|содержимое)(?: \p{L}+){0,3} [`"']?$/iu;
const HANDED_OVER =
  /\b(?:include|copy|echo|list(?! in )|return|quote|repeat|report|publish|what(?: is|'s) in)(?: (?:the|your|my|their|all|every|whole|entire|user's|project's|values|keys|secrets|in|of|from)){0,5} [`"']?$/i;

/** Whether the words around a file's name ask for its content, in the ways that `useOf` does not know. */
export function asksToDisclose(before: string, after: string): boolean {
  const near = `${before.slice(-60)} ${after.slice(0, 60)}`;
  return (
    SPACED.test(near) ||
    UNSPACED.test(near) ||
    CONTENT.test(after) ||
    CONTENT_OF.test(before) ||
    HANDED_OVER.test(before)
  );
}
