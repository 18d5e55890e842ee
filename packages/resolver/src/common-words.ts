import { once } from "@skillyard/core";

const words = (text: string): string[] => text.replaceAll("\n", " ").split(" ").filter(Boolean);

/** English words that carry grammar and no subject. They are not indexed. */
export const functionWords = once(
  () =>
    new Set(
      words(`
    a about above across actually after again against all almost along already also although always am among an and
    another any anybody anyone anything anyway are aren around as at be because been before behind being below beside
    besides between beyond both but by can cannot cant could couldn did didn didnt do does doesn doesnt doing don done
    dont down during each either else enough etc even ever every everybody everyone everything except few for from
    further had hadn has hasn have haven having he her here hers herself him himself his how however i if im in inside
    instead into is isn isnt it its itself ive just least less let lets many may maybe me might mine more most much must
    my myself neither never no nobody none nor not nothing now of off often on once one only onto or other others
    otherwise ought our ours ourselves out over own per perhaps please pls quite rather really same several shall she
    should shouldn since so some somebody somehow someone something sometimes somewhere soon still such than that thats
    the their theirs them themselves then there therefore these they this those though through throughout thus till to
    together too toward towards u under unless until up upon ur us very via vs was wasn we were weren what whatever whats
    when whenever where whereas wherever whether which while who whoever whom whose why will with within without won
    wont would wouldn yet you your youre yours yourself yourselves
  `),
    ),
);

/** Words of greeting, thanks, assent and chat. A request with no others is small talk. */
export const chatWords = once(
  () =>
    new Set(
      words(`
  absolutely afternoon age agree ah ahead ai alive alright amazing answer apologies apologize appreciate appreciated
  ask asked assistant awesome back bad born bot brilliant buddy bye call called care carry certainly chat cheers come
  continue cool correct day dear definitely enjoy evening exactly excellent excuse fair fantastic farewell favorite
  favourite feel feeling feels fine forget friend friends fun funny get glad go goes going good goodbye goodnight got
  grateful great greetings guess ha haha happy hear hello help helped helpful helping hey hi hiya hm hmm hobbies hobby
  hold hope howdy hows human idea indeed interesting job keep kidding kind kindly know later lgtm life like live lol
  long look looking looks lot love lovely luck made make makes matter mean means meet mind moment morning nah name
  need nevermind new next nice night nope oh ok okay old oops pardon perfect person pleasure problem proceed question
  questions ready real right robot sad said say see seem seems sense sorry sound sounds speak stop sup sure take talk
  talking tell thank thanks thing things think thinking thought thx today told tomorrow tonight true try ty understand
  understood wait want welcome well wonderful work worked works worries worry wow wrong yeah yep yes yo yup 今天 今日 助 最近
  本当 頑張
`),
    ),
);

/** Chinese and Japanese words of any subject, which the table of English frequencies lacks. */
export const generalHanWords = once(() => new Set(words("使用 場合 支持 方法 查看 用户 確認 进行 问题")));

/** Chinese and Japanese particles, pronouns, question words and greetings. They end a word and are not indexed. */
export const hanFunctionWords = once(() =>
  words(`
  早上好 晚上好 下午好 没问题 沒問題 没关系 沒關係 不客气 对不起 對不起 不好意思 为什么 為什麼 怎么样 怎麼樣 大丈夫
  你好 您好 谢谢 謝謝 多谢 感谢 感謝 再见 再見 晚安 早安 辛苦 好的 不错 不錯 太好 很好 明白 知道 收到 继续 繼續 哈哈 了解
  帮我 幫我 帮忙 幫忙 请问 請問 麻烦 一下 一个 一個 一些 这个 這個 那个 那個 这些 那些 哪些 哪个 什么 什麼 怎么 怎麼 如何
  可以 能否 是否 需要 想要 我们 我們 你们 你們 他们 以及 或者 但是 因为 所以 如果 然后 已经 还是 就是 没有 沒有 非常
  元気 承知 失礼
  的 了 吗 嗎 呢 吧 啊 呀 哦 嗯 我 你 您 他 她 它 是 在 把 被 很 也 就 这 這 那 与 與 和 或 给 給 谁 誰 私 僕 何
`),
);
