# The server gives this file at /api/v1/openapi.yaml, and packaging/reference.py makes the page /api/v1 from it.
# Every text has its Chinese beside it. Chinese paragraphs are not wrapped, since a line break would show as a space.
openapi: 3.1.0
info:
  title: Arbiter
  version: '1'
  license:
    name: MIT
    identifier: MIT
  description: |-
    Paths use ids, which are never reused. Bodies, filters and replies name a team by its present name; case, width
    and outer spaces do not matter. Dates are in UTC, as `2026-08-04T06:00:00.000Z`, and a field that ends in `_ms` is
    in milliseconds.

    A body is a JSON object, unless the route takes a file. An unknown field or parameter is refused with an error
    that names it. The reply to a change comes once the change is on disk. Later releases may add fields to replies,
    and words to states and reasons.

    A list comes in pages, oldest first. Pass a page's `next` as `after` to get the following page.

    Each successful reply of the API has the header `Arbiter-Seq`, the number of the last change that it shows. A
    [live stream](#live-stream) can go on from there. `Arbiter-Started` is when the server started, in milliseconds
    since 1970.

    A page of any origin may read the public routes. Each complete reply to a public `GET` has an `ETag` and
    `Cache-Control: no-cache`, so a cache asks each time, and gets 304 if nothing has changed.
  x-description-zh: |-
    路径中使用编号，编号不会重复使用。请求体、筛选条件和响应都用队伍的现用名称指代队伍，不区分大小写和全半角，首尾空格不计。时间为 UTC，形如 `2026-08-04T06:00:00.000Z`；以 `_ms` 结尾的字段以毫秒为单位。

    除上传文件的接口外，请求体都是 JSON 对象。未知的字段或参数会被拒绝，错误信息会指出它的名称。修改写入磁盘之后才会返回响应。以后的版本可能增加响应的字段，以及状态和原因的取值。

    列表分页返回，最早的在前。把本页的 `next` 作为 `after` 传入，即可得到下一页。

    接口的每个成功响应都带有 `Arbiter-Seq` 响应头，即它所反映的最后一次变更的序号。[直播流](#live-stream)可以从这里接续。`Arbiter-Started` 是服务器启动的时间，为自 1970 年起的毫秒数。

    任何来源的网页都可以读取公开接口。公开 `GET` 请求的完整响应带有 `ETag` 和 `Cache-Control: no-cache`，因此缓存每次都会询问，内容未变时得到 304。
servers:
  - {url: 'http://127.0.0.1:7421'}
tags:
  - name: Teams
    x-name-zh: 队伍
  - name: Organisers
    x-name-zh: 管理员
    description: >-
      The token in `admin.token` acts under the name `organiser`. Each further token has a name of its own, which the
      log of rulings and the server's log show. Issuing and revoking one are in the log too. A token with `events` is a
      table referee's. It can only make the rulings `result`, `forfeit`, `double_forfeit` and `take_back`, attach a
      record and open an operators' table, for the matches of those events. It gets 403 for all else, and for a
      correction that would change later matches.
    x-description-zh: '`admin.token` 中的令牌以 `organiser` 的名义操作。其他令牌各有名称，显示在裁判记录和服务器日志中，签发和吊销也会记入。带 `events` 的令牌属于台裁判，只能对这些赛事的比赛作出 `result`、`forfeit`、`double_forfeit` 和 `take_back` 裁决、附上棋谱和开启操作员对局台。其他操作以及会影响后续比赛的更正都得到 403。'
  - name: Matches
    x-name-zh: 比赛
    description: A match is a series of games between two teams.
    x-description-zh: 一场比赛由两支队伍之间的若干对局组成。
  - name: Games
    x-name-zh: 对局
  - name: Live stream
    x-name-zh: 直播流
  - name: Events
    x-name-zh: 赛事
    description: >-
      An event is a tournament, a ladder or a sequential test. Each action on an event goes into the [log of
      rulings](#listRulings).
    x-description-zh: 赛事可以是锦标赛、天梯赛或序贯检验。对赛事的每项操作都会记入[裁判记录](#listRulings)。
  - name: Announcements
    x-name-zh: 公告
    description: Each is also an entry `announce` in the [log of rulings](#listRulings), with its text as `why`.
    x-description-zh: 每条公告同时是[裁判记录](#listRulings)中的一条 `announce`，其 `why` 即公告内容。
  - name: Prizes
    x-name-zh: 奖项
  - name: Rulings
    x-name-zh: 裁决
  - name: Record files
    x-name-zh: 棋谱
  - name: Bulk downloads
    x-name-zh: 批量下载
    description: |-
      Each download but a workbook is one streamed reply. It is read in parts while play goes on, so it does not show one moment.
      With `state=finished`, no game is half there.

      CSV is in UTF-8 with a byte-order mark, so that Excel shows Chinese. Text that begins with `=`, `+`, `-` or `@`
      gets an apostrophe in front, so that it cannot run as a formula. A name such as `007` or `3-1` is written as it
      is, so tell pandas that the column is text. For Excel, take the `.xlsx`, which keeps text as text.
    x-description-zh: |-
      除 Excel 工作簿外，每次下载都是一个流式响应。数据在比赛进行的同时分批读取，因此并非同一时刻的快照。加上 `state=finished` 就不会出现只有一半的对局。

      CSV 为带 BOM 的 UTF-8，以便 Excel 正确显示中文。以 `=`、`+`、`-` 或 `@` 开头的文本前会加一个单引号，以免被当作公式执行。`007`、`3-1` 之类的名称按原样写出，请在 pandas 中把该列设为文本。使用 Excel 时请下载 `.xlsx`，其中的文本不会被转换。
  - name: Analysis
    x-name-zh: 复盘分析
    description: >-
      The house engine looks for mistakes in finished games. It decides nothing. A contest's games are analysed without
      being asked for. A `POST` asks for any other, and answers at once, like the `GET`. A request that had to give way
      to others, or was waiting at a restart, is forgotten, and its state is `none` again.
    x-description-zh: 内置引擎在已结束的对局中寻找失误，分析不影响比赛结果。正式比赛的对局会自动分析。其他对局用 `POST` 请求分析，它和 `GET` 一样立即返回。被其他请求挤掉或重启时仍在等待的请求会被丢弃，状态恢复为 `none`。
  - name: Casual play
    x-name-zh: 休闲对弈
    description: >-
      The site's Play page uses these routes. They need no account. Casual games are in no standings, ratings, default
      list, download or stream of everything.
    x-description-zh: 网站的“对弈”页面使用这些接口，无需账号。休闲对局不计入排名和等级分，也不出现在默认列表、下载和全站直播流中。
  - name: People in events
    x-name-zh: 人工代表队伍参赛
    description: >-
      An organiser can give a team's seat to a person, or to an operator who enters a program's moves. The server rolls,
      times and checks as for a bot. There are no take-backs, hints or agreed draws. In an event that operators play,
      both teams share one screen instead: the match's table.
    x-description-zh: >-
      管理员可以把队伍的座位交给棋手，或交给替程序输入着法的操作员。服务器照常掷骰、计时和检查着法。不能悔棋、提示或议和。由操作员录入的赛事则由双方共用一块屏幕，即该场比赛的对局台。
  - name: The server
    x-name-zh: 服务器
paths:
  /api/v1/teams:
    get:
      operationId: listTeams
      tags: [Teams]
      summary: List the teams
      x-summary-zh: 列出队伍
      x-command: arbiter team list
      parameters:
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/named'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Team'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addTeam
      tags: [Teams]
      summary: Add a team
      x-summary-zh: 添加队伍
      x-command: arbiter team add
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [name], properties: {name: {type: string}, school: {type: string}}}
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/Team'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}:
    get:
      operationId: getTeam
      tags: [Teams]
      summary: Read a team
      x-summary-zh: 查看队伍
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Team'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/import:
    post:
      operationId: importRoster
      tags: [Teams]
      summary: Import a roster
      x-summary-zh: 导入名单
      description: >-
        The body is the bytes of an xlsx or CSV file. `docs/rosters.md` describes the columns, and what importing again
        does. The parameters replace guesses. The error for a faulty file has `roster`, with every fault.
      x-description-zh: 请求体为 xlsx 或 CSV 文件的内容。各列的含义和重复导入的效果见 `docs/rosters.md`。各参数用来代替自动判断。文件有误时，错误中的 `roster` 会列出全部问题。
      x-command: arbiter team import
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/dry_run'}
        - {$ref: '#/components/parameters/upload_encoding'}
        - {$ref: '#/components/parameters/sheet'}
        - {$ref: '#/components/parameters/heading_row'}
        - {$ref: '#/components/parameters/name_column'}
        - {$ref: '#/components/parameters/school_column'}
        - {$ref: '#/components/parameters/seed_column'}
        - {$ref: '#/components/parameters/tell_apart'}
        - {$ref: '#/components/parameters/keep'}
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Import'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/tokens.xlsx:
    post:
      operationId: makeTokenWorkbook
      tags: [Teams]
      summary: Make a token file for Excel
      x-summary-zh: 生成 Excel 令牌表
      description: >-
        The server keeps no token, so send those that the file is to hold. Its columns are `name school seed token`, and
        then the kept ones. A token that belongs to no team is refused with 409. Nothing is changed or stored.
      x-description-zh: 服务器不保存令牌，因此须在请求中给出要写入文件的令牌。各列为 `name school seed token`，其后是保留的列。令牌不属于任何队伍时返回 409。此请求不改动也不保存任何数据。
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [tokens], properties: {tokens: {type: array, items: {type: string}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/kept:
    get:
      operationId: showKeptRows
      tags: [Teams]
      summary: Show a team's kept columns
      x-summary-zh: 查看队伍的保留列
      x-command: arbiter team kept
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [id, name, school, kept]
                properties:
                  id: {type: integer}
                  name: {type: string}
                  school: {type: string}
                  kept: {$ref: '#/components/schemas/KeptRows'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/kept-columns:
    get:
      operationId: listKeptColumns
      tags: [Teams]
      summary: List the kept columns and their values
      x-summary-zh: 列出保留的列及其取值
      description: These are what an event's `where` can name. A cell that is a list counts for each of its items.
      x-description-zh: 即赛事的 `where` 可以使用的列和值。单元格中列有多项时，每一项分别计入。
      x-command: arbiter team kept
      security:
        - {organiser: []}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [heading, values]
                      properties:
                        heading: {type: string}
                        values:
                          type: array
                          items:
                            type: object
                            required: [value, teams, rows]
                            properties:
                              value: {type: string}
                              teams:
                                type: integer
                                description: How many have it.
                                x-description-zh: 有该值的队伍数。
                              rows:
                                type: array
                                description: Each is a team's id and a place in its `kept`, from 0.
                                x-description-zh: 每项为队伍的编号，以及该行在其 `kept` 中的位置（从 0 起）。
                                items:
                                  type: object
                                  required: [team, row]
                                  properties: {team: {type: integer}, row: {type: integer}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/token:
    post:
      operationId: reissueToken
      tags: [Teams]
      summary: Replace a team's token
      x-summary-zh: 重发队伍的令牌
      description: The reply has the new `token`. Bots that used the old one are sent away.
      x-description-zh: 响应中带有新的 `token`。使用旧令牌的程序会被断开。
      x-command: arbiter team token
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [why], properties: {why: {$ref: '#/components/schemas/Why'}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Team'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/rename:
    post:
      operationId: renameTeam
      tags: [Teams]
      summary: Rename a team
      x-summary-zh: 队伍更名
      description: The team keeps its token and its results, and its bots may still give the old name.
      x-description-zh: 队伍的令牌和成绩不变，其程序仍可使用旧队名登录。
      x-command: arbiter team rename
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name, why]
              properties: {name: {type: string}, why: {$ref: '#/components/schemas/Why'}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Team'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/checkin:
    get:
      operationId: getCheckin
      tags: [Teams]
      summary: See who is connected, and who fails to log in
      x-summary-zh: 签到：谁已连接，谁登录失败
      description: >-
        Every team is listed. The failures are the latest 1,024 since the server started, with one entry for each
        address and cause.
      x-description-zh: 列出所有队伍。登录失败保留服务器启动以来最近的 1,024 条，每个地址的每种原因各占一条。
      x-command: arbiter team checkin
      security:
        - {organiser: []}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Checkin'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/organisers:
    get:
      operationId: listOrganisers
      tags: [Organisers]
      summary: List the named tokens
      x-summary-zh: 列出具名令牌
      x-command: arbiter organiser list
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Organiser'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addOrganiser
      tags: [Organisers]
      summary: Issue a named token
      x-summary-zh: 签发具名令牌
      x-command: arbiter organiser add
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name:
                  type: string
                  description: >-
                    It cannot be `organiser` or `referee`, in any case or width. The log uses `referee` for the server
                    itself.
                  x-description-zh: 不能是 `organiser` 或 `referee`，不论大小写和全半角。记录中的 `referee` 指服务器自己。
                events: {$ref: '#/components/schemas/Organiser/properties/events'}
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/Organiser'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/organisers/me:
    get:
      operationId: whoAmI
      tags: [Organisers]
      summary: See whose token this is
      x-summary-zh: 查看令牌属于谁
      x-command: arbiter organiser whoami
      security:
        - {organiser: []}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [id, name]
                properties:
                  id:
                    type: [integer, 'null']
                    description: It is null for `admin.token`.
                    x-description-zh: 对 `admin.token` 为 null。
                  name: {type: string}
                  events: {$ref: '#/components/schemas/Organiser/properties/events'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/organisers/{id}/revoke:
    post:
      operationId: revokeOrganiser
      tags: [Organisers]
      summary: Revoke a named token
      x-summary-zh: 吊销具名令牌
      description: The name can then be given a new token.
      x-description-zh: 此后可以为该名称签发新令牌。
      x-command: arbiter organiser revoke
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [why], properties: {why: {$ref: '#/components/schemas/Why'}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Organiser'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/sign-in/codes:
    post:
      operationId: issueSignInCode
      tags: [Organisers]
      summary: Get a code for a link that signs in
      x-summary-zh: 获取登录链接所用的一次性代码
      description: >-
        The link is `/#/organiser/start?code=CODE`. The code stands in for the token that asks for it. It works once,
        and a restart or 16 newer codes end it.
      x-description-zh: 链接为 `/#/organiser/start?code=CODE`。代码代替发出此请求的令牌，只能用一次；服务器重启或又签发了 16 个代码后即失效。
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {}}
      responses:
        '201':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [code, lasts_ms]
                properties:
                  code: {type: string}
                  lasts_ms: {type: integer, examples: [300000]}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/sign-in:
    post:
      operationId: signIn
      tags: [Organisers]
      summary: Exchange such a code for its token
      x-summary-zh: 用一次性代码换取令牌
      description: A code that is used, too old or unknown gets status 403.
      x-description-zh: 代码已用过、已过期或不存在时，状态码为 403。
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [code], properties: {code: {type: string}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema: {type: object, required: [token], properties: {token: {type: string}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches:
    get:
      operationId: listMatches
      tags: [Matches]
      summary: List matches
      x-summary-zh: 列出比赛
      x-command: arbiter show matches
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/order'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Match'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addMatch
      tags: [Matches]
      summary: Create a match
      x-summary-zh: 创建比赛
      description: The match starts when both teams have a free slot.
      x-description-zh: 双方都有空闲名额时，比赛自动开始。
      x-command: arbiter match
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [a, b]
              properties:
                a:
                  type: string
                  description: The name of the team that moves first in the first game.
                  x-description-zh: 第一局先行的队伍的名称。
                b:
                  type: string
                  description: The name of the other team.
                  x-description-zh: 另一支队伍的名称。
                preset:
                  type: string
                  description: A named set of settings. Any setting beside it overrides it.
                  x-description-zh: 一组预设的比赛设置。另行给出的设置优先。
                  examples: [ccgc-2012, ccgc, ccgc-2026, one-day]
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
                position: {$ref: '#/components/schemas/Settings/properties/position'}
                best_of: {$ref: '#/components/schemas/Settings/properties/best_of'}
                play_all: {$ref: '#/components/schemas/Settings/properties/play_all'}
                deciders: {$ref: '#/components/schemas/Settings/properties/deciders'}
                clock_ms: {$ref: '#/components/schemas/Settings/properties/clock_ms'}
                increment_ms: {$ref: '#/components/schemas/Settings/properties/increment_ms'}
                grace_ms: {$ref: '#/components/schemas/Settings/properties/grace_ms'}
                no_show_ms: {$ref: '#/components/schemas/Settings/properties/no_show_ms'}
                no_show: {$ref: '#/components/schemas/Settings/properties/no_show'}
                illegal: {$ref: '#/components/schemas/Settings/properties/illegal'}
                on_crash: {$ref: '#/components/schemas/Settings/properties/on_crash'}
                pace_ms: {$ref: '#/components/schemas/Settings/properties/pace_ms'}
                opening_book: {$ref: '#/components/schemas/Settings/properties/opening_book'}
                repetitions: {$ref: '#/components/schemas/Settings/properties/repetitions'}
                move_limit: {$ref: '#/components/schemas/Settings/properties/move_limit'}
                size: {$ref: '#/components/schemas/Settings/properties/size'}
                practice: {$ref: '#/components/schemas/Settings/properties/practice'}
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/waits:
    get:
      operationId: listWaits
      tags: [Matches]
      summary: See why matches have not started
      x-summary-zh: 查看比赛为何尚未开始
      description: >-
        It lists the unfinished matches that have no game in progress. This is not stored, and no live stream
        announces a change to it.
      x-description-zh: 列出尚未结束、且没有对局在进行的比赛。这些信息不会保存，其变化也不会在直播流中通知。
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [match, starts_at, a, b]
                      properties:
                        match: {type: integer}
                        starts_at:
                          type: [string, 'null']
                          format: date-time
                          description: The time before which it is not called, or null if it waits for none.
                          x-description-zh: 在此时刻之前本场不会开始；无须等待则为 null。
                        a: {$ref: '#/components/schemas/TeamWait'}
                        b: {$ref: '#/components/schemas/TeamWait'}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}:
    get:
      operationId: getMatch
      tags: [Matches]
      summary: Read a match
      x-summary-zh: 查看比赛
      x-command: arbiter show match
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/challenges:
    post:
      operationId: challenge
      tags: [Matches]
      summary: Play a practice match against a house bot
      x-summary-zh: 与内置程序下一场练习赛
      description: The team's bot must be online to play. A team has one challenge at a time.
      x-description-zh: 本队程序在线时才能对弈。每队同时只能有一场挑战。
      x-command: arbiter challenge
      security:
        - {team: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                engine:
                  type: string
                  description: The house bot. The default is `greedy`.
                  x-description-zh: 内置程序，默认为 `greedy`。
                  examples: [random, greedy, medium, strong]
                replace:
                  type: boolean
                  description: Cancels the team's unfinished challenge first.
                  x-description-zh: 先取消本队未结束的挑战。
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
                position: {$ref: '#/components/schemas/Settings/properties/position'}
                best_of: {$ref: '#/components/schemas/Settings/properties/best_of'}
                play_all: {$ref: '#/components/schemas/Settings/properties/play_all'}
                deciders: {$ref: '#/components/schemas/Settings/properties/deciders'}
                clock_ms: {$ref: '#/components/schemas/Settings/properties/clock_ms'}
                increment_ms: {$ref: '#/components/schemas/Settings/properties/increment_ms'}
                grace_ms: {$ref: '#/components/schemas/Settings/properties/grace_ms'}
                no_show_ms: {$ref: '#/components/schemas/Settings/properties/no_show_ms'}
                no_show: {$ref: '#/components/schemas/Settings/properties/no_show'}
                illegal: {$ref: '#/components/schemas/Settings/properties/illegal'}
                on_crash: {$ref: '#/components/schemas/Settings/properties/on_crash'}
                pace_ms: {$ref: '#/components/schemas/Settings/properties/pace_ms'}
                opening_book: {$ref: '#/components/schemas/Settings/properties/opening_book'}
                repetitions: {$ref: '#/components/schemas/Settings/properties/repetitions'}
                move_limit: {$ref: '#/components/schemas/Settings/properties/move_limit'}
                size: {$ref: '#/components/schemas/Settings/properties/size'}
                practice: {$ref: '#/components/schemas/Settings/properties/practice'}
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: The team has an unfinished challenge, and `replace` was not given.
          x-description-zh: 本队还有未结束的挑战，且未给出 `replace`。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/team-challenges:
    get:
      operationId: listTeamChallenges
      tags: [Matches]
      summary: List the challenges to and from your team
      x-summary-zh: 列出本队发出和收到的约战
      x-command: arbiter team challenge
      security:
        - {team: []}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [team, items, next]
                properties:
                  team:
                    type: string
                    description: The name of the team whose token was given.
                    x-description-zh: 所用令牌所属队伍的名称。
                  items: {type: array, items: {$ref: '#/components/schemas/TeamChallenge'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: challengeTeam
      tags: [Matches]
      summary: Ask another team for a practice match
      x-summary-zh: 向另一支队伍约战
      description: >-
        The match is made once each team has named the other. It has the settings of the team that asked first, and
        counts for no ladder. A team's new challenge replaces its last one. A challenge is forgotten after 24 hours, or
        when the server restarts.
      x-description-zh: 两队都指定对方后即创建比赛。比赛采用先提出一方的设置，不计入任何天梯赛。新的约战会取代本队的上一次约战。约战在 24 小时后或服务器重启时失效。
      x-command: arbiter team challenge
      security:
        - {team: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [opponent]
              properties:
                opponent:
                  type: string
                  description: The other team's name.
                  x-description-zh: 对方的队名。
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
                position: {$ref: '#/components/schemas/Settings/properties/position'}
                best_of: {$ref: '#/components/schemas/Settings/properties/best_of'}
                play_all: {$ref: '#/components/schemas/Settings/properties/play_all'}
                deciders: {$ref: '#/components/schemas/Settings/properties/deciders'}
                clock_ms: {$ref: '#/components/schemas/Settings/properties/clock_ms'}
                increment_ms: {$ref: '#/components/schemas/Settings/properties/increment_ms'}
                grace_ms: {$ref: '#/components/schemas/Settings/properties/grace_ms'}
                no_show_ms: {$ref: '#/components/schemas/Settings/properties/no_show_ms'}
                no_show: {$ref: '#/components/schemas/Settings/properties/no_show'}
                illegal: {$ref: '#/components/schemas/Settings/properties/illegal'}
                on_crash: {$ref: '#/components/schemas/Settings/properties/on_crash'}
                pace_ms: {$ref: '#/components/schemas/Settings/properties/pace_ms'}
                opening_book: {$ref: '#/components/schemas/Settings/properties/opening_book'}
                repetitions: {$ref: '#/components/schemas/Settings/properties/repetitions'}
                move_limit: {$ref: '#/components/schemas/Settings/properties/move_limit'}
                size: {$ref: '#/components/schemas/Settings/properties/size'}
                practice: {$ref: '#/components/schemas/Settings/properties/practice'}
      responses:
        '200':
          description: The challenge waits for the other team.
          x-description-zh: 约战正在等待对方同意。
          content: {application/json: {schema: {$ref: '#/components/schemas/TeamChallenge'}}}
        '201':
          description: The other team had asked too, so the match is made.
          x-description-zh: 对方已提出约战，比赛已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/TeamChallenge'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: The other team asked for other settings, or one of the two has such a match still to finish.
          x-description-zh: 对方提出的设置不同，或其中一队还有未结束的约战。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/team-challenges/withdraw:
    post:
      operationId: withdrawTeamChallenge
      tags: [Matches]
      summary: Take back your challenge to another team
      x-summary-zh: 撤回本队的约战
      description: It must not have been accepted. The reply lists the challenges that remain.
      x-description-zh: 只能撤回对方尚未同意的约战。返回其余的约战。
      x-command: arbiter team challenge
      security:
        - {team: []}
      requestBody:
        content: {application/json: {schema: {type: object}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [team, items, next]
                properties:
                  team:
                    type: string
                    description: The name of the team whose token was given.
                    x-description-zh: 所用令牌所属队伍的名称。
                  items: {type: array, items: {$ref: '#/components/schemas/TeamChallenge'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/openings:
    post:
      operationId: addOpenings
      tags: [Matches]
      summary: Store a list of opening positions
      x-summary-zh: 保存一组开局局面
      description: >-
        Give the list's `id` as a match's `opening_book`. The match plays each position twice, with the colours
        reversed, and starts the list again if it runs out. EPD operations after a position are skipped.
      x-description-zh: 把这组局面的 `id` 用作比赛的 `opening_book`。每个局面交换先后手各下一局，用完后从头再来。局面之后的 EPD 操作会被忽略。
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [positions]
              properties:
                positions: {type: array, items: {type: string}}
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/Openings'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/openings/{id}:
    get:
      operationId: getOpenings
      tags: [Matches]
      summary: Read a list of opening positions
      x-summary-zh: 查看一组开局局面
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Openings'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games:
    get:
      operationId: listGames
      tags: [Games]
      summary: List games
      x-summary-zh: 列出对局
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/ofRules'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Game'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games/{id}:
    get:
      operationId: getGame
      tags: [Games]
      summary: Read a game
      x-summary-zh: 查看对局
      description: A reply of 16 KiB or more is gzipped, if the request accepts that.
      x-description-zh: 响应达到 16 KiB 且请求接受 gzip 时，会压缩后返回。
      x-command: arbiter show game
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/positions'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Game'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games/{id}/transcript:
    get:
      operationId: getTranscript
      tags: [Games]
      summary: Read the lines that the server refused
      x-summary-zh: 查看被服务器拒绝的消息
      description: An organiser's token reads the lines of both teams, and a team's token reads its own.
      x-description-zh: 管理员令牌可查看双方的消息，队伍令牌只能查看本队的。
      x-command: arbiter show game
      security:
        - {organiser: []}
        - {team: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Refusal'}}
                  next: {$ref: '#/components/schemas/NextPage'}
                  workers:
                    type: array
                    description: Which of a team's processes began the game.
                    x-description-zh: 各队由哪个进程开始这一局。
                    items:
                      type: object
                      required: [team, worker]
                      properties: {team: {type: string}, worker: {type: string}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/rules:
    get:
      operationId: listRules
      tags: [Games]
      summary: List the games that the server can referee
      x-summary-zh: 列出服务器支持的棋种
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties: {items: {type: array, items: {$ref: '#/components/schemas/Rules'}}, next: {type: 'null'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/live:
    get:
      operationId: watch
      tags: [Live stream]
      summary: Follow what happens, as Server-Sent Events
      x-summary-zh: 以 Server-Sent Events 接收实时动态
      description: |-
        Give at most one of `game`, `match` and `event`. They choose what the stream carries:

        - With none, it carries everything but moves, and begins now.
        - With `game`, it carries that game and the rulings on it, from its start. It also carries the states and
          rulings of its match until the next game begins.
        - With `match`, it carries that match and its games, from its start.
        - With `event`, it carries that event, its matches and their games, and begins now.

        Every stored change has a number, its seq, which only grows and outlasts a restart. The message for a change
        has the seq as its `id`, and shows its subject as it was then, with the teams' present names. `clock`,
        `presence`, `heartbeat` and `reset` are not stored changes. A stream that begins now first sends an `id` with
        no data, so that it too can be resumed.

        A stream hides what a [Game](#Game) hides, and never shows a bot's `info`. It never ends by itself. A
        spectator that falls too far behind, or whose address has most of the streams of a full server, is dropped,
        and can resume.
      x-description-zh: |-
        `game`、`match` 和 `event` 最多给出一个，它们决定直播流的内容：

        - 都不给出：着法以外的全部动态，从现在开始。
        - 给出 `game`：该对局及对它的裁决，从开局开始；在下一局开始之前，还有所属比赛的状态和裁决。
        - 给出 `match`：该比赛及其对局，从比赛开头开始。
        - 给出 `event`：该赛事及其比赛和对局，从现在开始。

        每次保存的变更都有一个序号，它只增不减，重启后依然有效。变更的消息以序号为 `id`，内容是当时的状态，队名则用现用名称。`clock`、`presence`、`heartbeat` 和 `reset` 不是保存的变更。从现在开始的直播流会先发送一个不带数据的 `id`，因此同样可以续传。

        [Game](#Game) 中隐藏的内容在直播流中同样隐藏，程序的 `info` 则从不出现。直播流不会自行结束。落后太多的观众，或服务器满员时占用直播流最多的地址，会被断开，之后可以续传。
      x-events:
        game:
          $ref: '#/components/schemas/Game'
          description: A game was created, and again when its play begins. `initial` is null until then.
          x-description-zh: 对局已创建；开始行棋时再发一次。在此之前 `initial` 为 null。
        move:
          $ref: '#/components/schemas/LiveMove'
          description: A move was played. A stream that is read later leaves out the moves that were taken back.
          x-description-zh: 走了一手。事后读取的直播流不含已悔掉的着法。
        end:
          $ref: '#/components/schemas/Game'
          description: >-
            A game ended, and again if a ruling voids it later. It has the result, the final position and the seed.
          x-description-zh: 对局结束；之后被裁决作废时再发一次。其中有结果、终局局面和种子。
        match:
          $ref: '#/components/schemas/Match'
          description: A match was created, or its state or score changed.
          x-description-zh: 比赛已创建，或其状态、比分有变。
        ruling:
          $ref: '#/components/schemas/Ruling'
          description: The log of rulings gained an entry.
          x-description-zh: 裁判记录增加了一条。
        event:
          $ref: '#/components/schemas/LiveEvent'
          description: >-
            An event was created or changed; read it again. Its standings also change with each match that is over.
          x-description-zh: 赛事已创建或有变化，请重新读取。每场比赛结束时，排名也会变化。
        clock:
          $ref: '#/components/schemas/LiveClock'
          description: >-
            The referee's clocks, each second, for up to 32 live games whose moves the stream carries. Skip it if `ply`
            is not the last that you have.
          x-description-zh: 裁判的计时，每秒一次，最多针对 32 局由本直播流传送着法的进行中对局。若 `ply` 不是你已收到的最后一手，请忽略它。
        presence:
          $ref: '#/components/schemas/LivePresence'
          description: Who is online. It comes once the stream has caught up, and within a second of a change.
          x-description-zh: 在线的队伍。直播流追上进度时发送一次，有变化时在一秒内发送。
        take_back:
          $ref: '#/components/schemas/TakeBack'
          description: >-
            Moves were taken back, in a casual game or by a ruling at a table. Only the stream of its own match or game
            carries a casual game.
          x-description-zh: 休闲对局中有悔棋，或裁判在对局台撤回了着法。休闲对局只出现在它自己的比赛或对局的直播流中。
        heartbeat:
          type: object
          required: [seq]
          properties:
            seq:
              type: integer
              description: The last change that the server has stored, in this stream's scope or not. Do not resume from it.
              x-description-zh: 服务器已保存的最后一次变更，不论是否在本直播流的范围内。不要用它来续传。
          description: Every 10 s, and within a second of a new team or of a ruling that is not on one match, such as a new name.
          x-description-zh: 每 10 秒一次；新增队伍或有不针对单场比赛的裁决（如更名）时，一秒内也会发送。
        reset:
          type: object
          description: >-
            The stream cannot begin where it was asked to, and goes on from now; read the state again. This happens if
            the seq is not one of this database's, as after a restore. On a stream of everything or of an event, it also
            happens if more than 10,000 games have ended since.
          x-description-zh: 直播流无法从指定位置开始，改从现在继续，请重新读取状态。序号不属于当前数据库时（如从备份恢复之后）会出现这种情况；对全站或赛事的直播流，此后已结束的对局超过 10,000 局时也会出现。
      parameters:
        - {$ref: '#/components/parameters/game'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/moves'}
        - {$ref: '#/components/parameters/boards'}
        - {$ref: '#/components/parameters/afterSeq'}
        - {$ref: '#/components/parameters/lastEventId'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/event-stream: {}}
        '503':
          $ref: '#/components/responses/Refused'
          description: The server has no room for another stream.
          x-description-zh: 服务器已无法容纳更多直播流。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/presets:
    get:
      operationId: listPresets
      tags: [Events]
      summary: List the presets
      x-summary-zh: 列出预设赛制
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [name, settings]
                      properties: {name: {type: string}, settings: {$ref: '#/components/schemas/Settings'}}
                  next: {type: 'null'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/defaults:
    get:
      operationId: getDefaults
      tags: [Events]
      summary: Show what an event or a match gets by default
      x-summary-zh: 查看赛事或比赛的默认设置
      description: >-
        The parameters are those fields of [a new event](#addEvent) on which other defaults depend. The answer has the
        settings, stages and options that the event would have. Without `preset` and `format`, it has the settings of a
        single match.
      x-description-zh: 参数是[新建赛事](#addEvent)时会影响其他默认值的字段。响应给出该赛事将采用的比赛设置、阶段和选项。不给 `preset` 和 `format` 时，给出单场比赛的设置。
      parameters:
        - {$ref: '#/components/parameters/preset'}
        - {$ref: '#/components/parameters/eventFormat'}
        - {$ref: '#/components/parameters/final'}
        - {$ref: '#/components/parameters/eventRules'}
        - {$ref: '#/components/parameters/play'}
        - {$ref: '#/components/parameters/gameName'}
        - {$ref: '#/components/parameters/groups'}
        - {$ref: '#/components/parameters/rounds'}
        - {$ref: '#/components/parameters/teamCount'}
        - {$ref: '#/components/parameters/practice'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [settings, stages]
                properties:
                  settings: {$ref: '#/components/schemas/Settings'}
                  stages: {type: array, items: {$ref: '#/components/schemas/Stage'}}
                  draw: {type: string}
                  draw_seed: {type: 'null'}
                  kept_seeds: {type: integer}
                  release: {type: string}
                  order_wait_ms: {type: integer}
                  prizes: {type: integer}
                  on_withdrawal: {type: string}
                  lot_seed: {type: 'null'}
                  first_table: {$ref: '#/components/schemas/Event/properties/first_table'}
                  tiers: {$ref: '#/components/schemas/Event/properties/tiers'}
                  one_trophy_per_school: {$ref: '#/components/schemas/Event/properties/one_trophy_per_school'}
                  open: {type: boolean}
                  rest_ms: {type: integer}
                  elo0: {type: number}
                  elo1: {type: number}
                  alpha: {type: number}
                  beta: {type: number}
                  luck: {type: string}
                  max_games: {type: 'null'}
                  warnings: {$ref: '#/components/schemas/EventWarnings'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events:
    get:
      operationId: listEvents
      tags: [Events]
      summary: List events
      x-summary-zh: 列出赛事
      x-command: arbiter event list
      parameters:
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Event'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: addEvent
      tags: [Events]
      summary: Create an event as a draft
      x-summary-zh: 创建赛事草案
      description: >-
        The draft shows its draw and its estimate, and nothing is played until it is started. Here `groups` and
        `advance` are for the first stage, and the other options of a stage are for every stage that has a use for them.
        An option that no stage can use is refused.
      x-description-zh: 草案会显示抽签结果和预计用时，开赛之前不会进行任何比赛。此处的 `groups` 和 `advance` 用于第一阶段，其他阶段选项用于所有用得上它的阶段。任何阶段都用不上的选项会被拒绝。
      x-command: arbiter event create
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
                teams:
                  type: array
                  description: >-
                    The names of 2 to 1,024 teams, in seed order. By default every team plays, seeded as in the roster.
                    In a sequential test, the first team is the one tested.
                  x-description-zh: 2 至 1,024 支队伍的名称，按种子顺序排列。默认为全部队伍，按名单中的种子排序。序贯检验中，第一支队伍是被检验的一方。
                  items: {type: string}
                where:
                  type: object
                  description: >-
                    Headings of kept columns, each with a value. Only a team with one row that holds them all plays. A
                    value fits a whole cell, or one item of a list. It narrows `teams`, and is never shown in public.
                  x-description-zh: 保留列的表头及各自的取值。只有某一行符合全部条件的队伍才参赛。取值须是整个单元格，或其中列出的一项。与 `teams` 同用时从中筛选。此字段不会公开。
                  additionalProperties: {type: string}
                seed_from:
                  type: integer
                  description: >-
                    The id of a finished ladder, whose ranks give the seed order. Without `teams`, those that have not
                    left the ladder play. With `teams`, those that it does not rank come last.
                  x-description-zh: 已结束的天梯赛的编号，按其名次排定种子顺序。未给出 `teams` 时，由未退出该天梯赛的队伍参赛；给出时，没有名次的队伍排在最后。
                top:
                  type: integer
                  description: Only this many of the first seeds play. It is applied after `where`.
                  x-description-zh: 只取种子顺序中的前若干支队伍，在 `where` 筛选之后计算。
                  minimum: 2
                preset:
                  type: string
                  description: A named set of fields. Any field beside it overrides it.
                  x-description-zh: 一组预设的字段。另行给出的字段优先。
                  examples: [ccgc-2012, ccgc, ccgc-xiangqi, ccgc-2026, one-day]
                format:
                  type: string
                  description: '`groups` is round robins in groups, followed by `final`.'
                  x-description-zh: '`groups` 为小组循环赛，之后进行 `final`。'
                  examples: [round_robin, single_elimination, double_elimination, swiss, groups, ladder, sprt]
                groups: {$ref: '#/components/schemas/Stage/properties/groups'}
                advance: {$ref: '#/components/schemas/Stage/properties/advance'}
                cycles: {$ref: '#/components/schemas/Stage/properties/cycles'}
                rounds: {$ref: '#/components/schemas/Stage/properties/rounds'}
                third_place: {$ref: '#/components/schemas/Stage/properties/third_place'}
                play_off: {$ref: '#/components/schemas/Stage/properties/play_off'}
                play_off_best_of: {$ref: '#/components/schemas/Stage/properties/play_off_best_of'}
                play_off_clock_ms: {$ref: '#/components/schemas/Stage/properties/play_off_clock_ms'}
                play_off_by_lot: {$ref: '#/components/schemas/Stage/properties/play_off_by_lot'}
                play: {$ref: '#/components/schemas/Settings/properties/play'}
                game: {$ref: '#/components/schemas/Settings/properties/game'}
                points: {$ref: '#/components/schemas/Stage/properties/points'}
                points_by: {$ref: '#/components/schemas/Stage/properties/points_by'}
                tiebreaks: {$ref: '#/components/schemas/Stage/properties/tiebreaks'}
                open: {$ref: '#/components/schemas/Event/properties/open'}
                rest_ms: {$ref: '#/components/schemas/Event/properties/rest_ms'}
                ranking: {$ref: '#/components/schemas/Event/properties/ranking'}
                min_games: {$ref: '#/components/schemas/Event/properties/min_games'}
                finishes_at: {$ref: '#/components/schemas/Event/properties/finishes_at'}
                elo0: {$ref: '#/components/schemas/Event/properties/elo0'}
                elo1: {$ref: '#/components/schemas/Event/properties/elo1'}
                alpha: {$ref: '#/components/schemas/Event/properties/alpha'}
                beta: {$ref: '#/components/schemas/Event/properties/beta'}
                luck: {$ref: '#/components/schemas/Event/properties/luck'}
                max_games: {$ref: '#/components/schemas/Event/properties/max_games'}
                settings: {$ref: '#/components/schemas/Settings'}
                final:
                  description: >-
                    A second stage, or just the name of its format. After `groups`, the default is `single_elimination`.
                  x-description-zh: 第二阶段，或仅给出其赛制名称。在 `groups` 之后默认为 `single_elimination`。
                  oneOf: [{type: string}, {$ref: '#/components/schemas/NewStage'}]
                stages:
                  type: array
                  description: One to four stages, in place of `format` and `final`.
                  x-description-zh: 一至四个阶段，用来代替 `format` 和 `final`。
                  items: {$ref: '#/components/schemas/NewStage'}
                draw: {$ref: '#/components/schemas/Event/properties/draw'}
                draw_seed: {$ref: '#/components/schemas/Event/properties/draw_seed'}
                kept_seeds: {$ref: '#/components/schemas/Event/properties/kept_seeds'}
                release: {$ref: '#/components/schemas/Event/properties/release'}
                order_wait_ms: {$ref: '#/components/schemas/Event/properties/order_wait_ms'}
                prizes: {$ref: '#/components/schemas/Event/properties/prizes'}
                on_withdrawal: {$ref: '#/components/schemas/Event/properties/on_withdrawal'}
                lot_seed: {$ref: '#/components/schemas/Event/properties/lot_seed'}
                first_table: {$ref: '#/components/schemas/Event/properties/first_table'}
                tiers: {$ref: '#/components/schemas/Event/properties/tiers'}
                one_trophy_per_school: {$ref: '#/components/schemas/Event/properties/one_trophy_per_school'}
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
                position: {$ref: '#/components/schemas/Settings/properties/position'}
                best_of: {$ref: '#/components/schemas/Settings/properties/best_of'}
                play_all: {$ref: '#/components/schemas/Settings/properties/play_all'}
                deciders: {$ref: '#/components/schemas/Settings/properties/deciders'}
                clock_ms: {$ref: '#/components/schemas/Settings/properties/clock_ms'}
                increment_ms: {$ref: '#/components/schemas/Settings/properties/increment_ms'}
                grace_ms: {$ref: '#/components/schemas/Settings/properties/grace_ms'}
                no_show_ms: {$ref: '#/components/schemas/Settings/properties/no_show_ms'}
                no_show: {$ref: '#/components/schemas/Settings/properties/no_show'}
                illegal: {$ref: '#/components/schemas/Settings/properties/illegal'}
                on_crash: {$ref: '#/components/schemas/Settings/properties/on_crash'}
                pace_ms: {$ref: '#/components/schemas/Settings/properties/pace_ms'}
                opening_book: {$ref: '#/components/schemas/Settings/properties/opening_book'}
                repetitions: {$ref: '#/components/schemas/Settings/properties/repetitions'}
                move_limit: {$ref: '#/components/schemas/Settings/properties/move_limit'}
                size: {$ref: '#/components/schemas/Settings/properties/size'}
                practice: {$ref: '#/components/schemas/Settings/properties/practice'}
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}:
    get:
      operationId: getEvent
      tags: [Events]
      summary: Read an event
      x-summary-zh: 查看赛事
      x-command: arbiter event show
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/tables:
    get:
      operationId: getTables
      tags: [Events]
      summary: Read the table of every group in every stage
      x-summary-zh: 查看各阶段各组的成绩表
      description: >-
        The tables include the matches that are yet to come. A draft, or an event released by hand, shows the next Swiss
        round as `ready` if it has at most 128 teams.
      x-description-zh: 成绩表也包含尚未进行的比赛。不超过 128 支队伍时，草案或手动开始每轮的赛事会把瑞士制的下一轮显示为 `ready`。
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Table'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/standings.csv:
    get:
      operationId: downloadStandings
      tags: [Events]
      summary: Download the standings for a spreadsheet
      x-summary-zh: 下载排名表
      description: A ladder or a sequential test has a row for each version of a bot. The one that counts has the rank.
      x-description-zh: 天梯赛和序贯检验中，程序的每个版本各占一行，名次写在决定名次的版本那一行。
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/standings.xlsx:
    get:
      operationId: downloadStandingsWorkbook
      tags: [Events]
      summary: Download the standings for Excel
      x-summary-zh: 下载 Excel 排名表
      description: >-
        It has the rows and columns of `standings.csv`. Text such as `007` or `=1+1` stays text, as it is.
      x-description-zh: 行和列与 `standings.csv` 相同。`007`、`=1+1` 之类的文本按原样保存为文本。
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/grades.csv:
    get:
      operationId: downloadGrades
      tags: [Events]
      summary: Download an event's standings with the kept columns
      x-summary-zh: 下载带保留列的成绩单
      description: Each team has one row, with the figures of its last stage, or on a ladder of the version that gives its rank.
      x-description-zh: 每队一行，数据取自该队参加的最后一个阶段；天梯赛则取自决定其名次的版本。
      x-command: arbiter event export
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/sheetLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/grades.xlsx:
    get:
      operationId: downloadGradesWorkbook
      tags: [Events]
      summary: Download an event's standings with the kept columns for Excel
      x-summary-zh: 下载带保留列的 Excel 成绩单
      description: It has the rows and columns of `grades.csv`.
      x-description-zh: 行和列与 `grades.csv` 相同。
      x-command: arbiter event export
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/sheetLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/results.csv:
    get:
      operationId: downloadResults
      tags: [Events]
      summary: Download the results for a spreadsheet
      x-summary-zh: 下载赛果表
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/results.xlsx:
    get:
      operationId: downloadResultsWorkbook
      tags: [Events]
      summary: Download the results for Excel
      x-summary-zh: 下载 Excel 赛果表
      description: >-
        It has the rows and columns of `results.csv`. Text such as `007` or `=1+1` stays text, as it is.
      x-description-zh: 行和列与 `results.csv` 相同。`007`、`=1+1` 之类的文本按原样保存为文本。
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/archive.zip:
    get:
      operationId: downloadArchive
      tags: [Events]
      summary: Download a finished event as one zip
      x-summary-zh: 把已结束的赛事下载为一个压缩包
      description: >-
        It has the standings, results, public prizes and log of rulings as `.xlsx` and `.csv`, `games.csv`, the record
        of every game, and the attached records. An event that is not finished is refused with 409, as is one of more
        than 10,000 games, matches or rulings, or 32 MiB unpacked.
      x-description-zh: 其中有排名、赛果、公开的获奖名单和裁判记录（各有 `.xlsx` 和 `.csv`）、`games.csv`、每局的棋谱以及所附的棋谱。赛事尚未结束，或对局、比赛、裁决超过 10,000 条，或解压后超过 32 MiB 时，返回 409。
      x-command: arbiter event export
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/zip: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/draw:
    post:
      operationId: placeTeams
      tags: [Events]
      summary: Put teams in the groups of a draft
      x-summary-zh: 指定草案中各队的分组
      description: >-
        Name the seeds, or every team after a draw by hand. The other teams are drawn around them. It replaces all that
        was put before. No group may have two teams more than another.
      x-description-zh: 可以只指定种子队，也可以在现场抽签后指定全部队伍，其余队伍自动抽签。本操作取代此前的全部指定。各组相差不能超过一队。
      x-command: arbiter event draw
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [groups]
              properties:
                groups:
                  type: object
                  description: For each group's letters, its teams in order. An event without groups has only `A`.
                  x-description-zh: 以小组字母为键，按顺序列出该组的队伍。不分组的赛事只有 `A`。
                  additionalProperties: {type: array, items: {type: string}}
                why: {$ref: '#/components/schemas/Why'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/schedule:
    post:
      operationId: setRoundStart
      tags: [Events]
      summary: Give a round its start time
      x-summary-zh: 设置一轮的开始时间
      description: >-
        No bot is called, or waited for, before the time of its round or of an earlier one. A match that has begun goes
        on. Up to 128 rounds can have a time.
      x-description-zh: 未到本轮或此前各轮的开始时间，不会通知程序开赛，也不计迟到。已开始的比赛不受影响。最多可为 128 轮设置时间。
      x-command: arbiter event schedule
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [round, starts_at]
              properties:
                stage:
                  type: integer
                  description: The stage of that round.
                  x-description-zh: 该轮所在的阶段。
                  default: 1
                round:
                  type: integer
                  description: The `wave` of its fixtures.
                  x-description-zh: 该轮各对阵的 `wave`。
                starts_at:
                  type: [string, 'null']
                  description: A date with its zone, such as `2026-05-16T09:00:00+08:00`, or null for none.
                  x-description-zh: 带时区的时间，如 `2026-05-16T09:00:00+08:00`；null 表示不设时间。
                  format: date-time
                why: {$ref: '#/components/schemas/Why'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/first-table:
    post:
      operationId: setFirstTable
      tags: [Events]
      summary: Number an event's tables
      x-summary-zh: 编排赛事的台号
      description: A match that a [ruling](#rule) has moved keeps its table.
      x-description-zh: 经[裁决](#rule)换过台的比赛保持原台号。
      x-command: arbiter event first-table
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [first_table]
              properties:
                first_table: {$ref: '#/components/schemas/Event/properties/first_table'}
                why: {$ref: '#/components/schemas/Why'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/tiers:
    post:
      operationId: setTiers
      tags: [Events]
      summary: Change an event's prizes
      x-summary-zh: 修改赛事的奖项设置
      description: What is left out stays as it is. It can be done after the end too.
      x-description-zh: 未给出的字段保持不变。赛事结束后也可以修改。
      x-command: arbiter event tiers
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                tiers: {$ref: '#/components/schemas/Event/properties/tiers'}
                one_trophy_per_school: {$ref: '#/components/schemas/Event/properties/one_trophy_per_school'}
                why: {$ref: '#/components/schemas/Why'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/start:
    post:
      operationId: startEvent
      tags: [Events]
      summary: Start an event
      x-summary-zh: 开赛
      x-command: arbiter event start
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content: {application/json: {schema: {type: object, properties: {why: {$ref: '#/components/schemas/Why'}}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/pause:
    post:
      operationId: pauseEvent
      tags: [Events]
      summary: Pause an event
      x-summary-zh: 暂停赛事
      description: Every unfinished match is paused, with its clocks stopped.
      x-description-zh: 所有未结束的比赛暂停，并停止计时。
      x-command: arbiter event pause
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content: {application/json: {schema: {type: object, properties: {why: {$ref: '#/components/schemas/Why'}}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/resume:
    post:
      operationId: resumeEvent
      tags: [Events]
      summary: Resume an event
      x-summary-zh: 恢复赛事
      x-command: arbiter event resume
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content: {application/json: {schema: {type: object, properties: {why: {$ref: '#/components/schemas/Why'}}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/release:
    post:
      operationId: releaseRound
      tags: [Events]
      summary: Let the next round be played
      x-summary-zh: 开始下一轮
      x-command: arbiter event release
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                round:
                  type: integer
                  description: The round that is meant, as in the event's `next_round`.
                  x-description-zh: 要开始的轮次，同赛事的 `next_round`。
                  minimum: 1
                stage:
                  type: integer
                  description: The stage of that round.
                  x-description-zh: 该轮所在的阶段。
                  minimum: 1
                why: {$ref: '#/components/schemas/Why'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: No round is waiting, or `round` or `stage` differs from `next_round`.
          x-description-zh: 没有等待开始的轮次，或 `round`、`stage` 与 `next_round` 不符。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/enter:
    post:
      operationId: enterTeam
      tags: [Events]
      summary: Add a team to an event, or take one back
      x-summary-zh: 补报名或恢复参赛
      description: A new team can join a draft, a running Swiss or a ladder. A team that has left can be taken back.
      x-description-zh: 新队伍可以加入草案、进行中的瑞士制或天梯赛。已离开的队伍可以恢复参赛。
      x-command: arbiter event enter
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [team, why]
              properties:
                team: {type: string}
                why: {$ref: '#/components/schemas/Why'}
                undo: {$ref: '#/components/schemas/Undo'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            It does not fit the present state, or it would suspend or undo later matches. In that case the message gives
            their ids; repeat it with `undo` to go ahead.
          x-description-zh: 与当前状态不符，或会暂缓、撤销后续比赛。后一种情况下错误信息会列出这些比赛的编号，加上 `undo` 重新请求即可继续。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/withdraw:
    post:
      operationId: withdrawTeam
      tags: [Events]
      summary: Withdraw a team
      x-summary-zh: 退赛
      description: The team forfeits the matches that it has left.
      x-description-zh: 该队余下的比赛均判弃权。
      x-command: arbiter event withdraw
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [team, why]
              properties:
                team: {type: string}
                why: {$ref: '#/components/schemas/Why'}
                annul:
                  type: boolean
                  description: >-
                    Whether the team's results so far stop counting. It overrides the event's `on_withdrawal`.
                  x-description-zh: 该队此前的成绩是否作废。它优先于赛事的 `on_withdrawal`。
                undo: {$ref: '#/components/schemas/Undo'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            It does not fit the present state, or it would suspend or undo later matches. In that case the message gives
            their ids; repeat it with `undo` to go ahead.
          x-description-zh: 与当前状态不符，或会暂缓、撤销后续比赛。后一种情况下错误信息会列出这些比赛的编号，加上 `undo` 重新请求即可继续。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/disqualify:
    post:
      operationId: disqualifyTeam
      tags: [Events]
      summary: Disqualify a team
      x-summary-zh: 取消队伍的资格
      description: The team forfeits the matches that it has left.
      x-description-zh: 该队余下的比赛均判弃权。
      x-command: arbiter event disqualify
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [team, why]
              properties:
                team: {type: string}
                why: {$ref: '#/components/schemas/Why'}
                annul:
                  type: boolean
                  description: >-
                    Whether the team's results so far stop counting. It overrides the event's `on_withdrawal`.
                  x-description-zh: 该队此前的成绩是否作废。它优先于赛事的 `on_withdrawal`。
                undo: {$ref: '#/components/schemas/Undo'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            It does not fit the present state, or it would suspend or undo later matches. In that case the message gives
            their ids; repeat it with `undo` to go ahead.
          x-description-zh: 与当前状态不符，或会暂缓、撤销后续比赛。后一种情况下错误信息会列出这些比赛的编号，加上 `undo` 重新请求即可继续。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/play-off:
    post:
      operationId: orderPlayOff
      tags: [Events]
      summary: Have ties for the top places played off
      x-summary-zh: 为前几名的并列安排加赛
      description: This changes the event's `prizes`, also after its end.
      x-description-zh: 修改赛事的 `prizes`，赛事结束后也可以。
      x-command: arbiter event play-off
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [prizes, why]
              properties:
                prizes:
                  type: integer
                  description: Ties for this many top places of the last stage are played off.
                  x-description-zh: 最后阶段的前这么多名出现并列时进行加赛。
                why: {$ref: '#/components/schemas/Why'}
                undo: {$ref: '#/components/schemas/Undo'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            The event is finished and one of the places is shared, but no match would be called; or the change needs
            `undo`.
          x-description-zh: 赛事已结束且其中有并列名次，但不会产生任何加赛；或此修改需要 `undo`。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/finish:
    post:
      operationId: finishLadder
      tags: [Events]
      summary: Finish a ladder now
      x-summary-zh: 立即结束天梯赛
      description: Its games in progress become void, and it never plays again.
      x-description-zh: 进行中的对局作废，此后不再安排比赛。
      x-command: arbiter event finish
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {why: {$ref: '#/components/schemas/Why'}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/finish-time:
    post:
      operationId: setFinishTime
      tags: [Events]
      summary: Set the time at which a ladder finishes
      x-summary-zh: 设置天梯赛的结束时间
      x-command: arbiter event finish-time
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [finishes_at]
              properties:
                finishes_at: {$ref: '#/components/schemas/Event/properties/finishes_at'}
                why: {$ref: '#/components/schemas/Why'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/cancel:
    post:
      operationId: cancelEvent
      tags: [Events]
      summary: Cancel an event
      x-summary-zh: 取消赛事
      description: Finished matches stay on record.
      x-description-zh: 已结束的比赛仍保留在记录中。
      x-command: arbiter event cancel
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [why], properties: {why: {$ref: '#/components/schemas/Why'}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Event'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/prizes:
    get:
      operationId: getPrizes
      tags: [Prizes]
      summary: Read an event's trophies and tiers
      x-summary-zh: 查看赛事的奖杯和奖级
      description: >-
        Until the event is finished, they are as things stand. A draft and a cancelled event list no team. A ladder or
        a test is refused with 409.
      x-description-zh: 赛事结束前，给出按目前名次计算的结果。草案和已取消的赛事不列出队伍。天梯赛和序贯检验返回 409。
      x-command: arbiter event prizes
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Prizes'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/prizes.csv:
    get:
      operationId: downloadPrizes
      tags: [Prizes]
      summary: Download the prizes for a spreadsheet
      x-summary-zh: 下载获奖名单
      description: >-
        The columns are `rank team school trophy tier`.
      x-description-zh: 各列为 `rank team school trophy tier`。
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/sheetLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/prizes.xlsx:
    get:
      operationId: downloadPrizesWorkbook
      tags: [Prizes]
      summary: Download the prizes for Excel
      x-summary-zh: 下载 Excel 获奖名单
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/sheetLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/prize-list:
    get:
      operationId: getPrizeList
      tags: [Prizes]
      summary: Read the prizes with each team's kept columns
      x-summary-zh: 查看带保留列的获奖名单
      description: >-
        This adds `columns`, and `kept` in each item.
      x-description-zh: 比公开的获奖名单多出 `columns`，每一项多出 `kept`。
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Prizes'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/prize-list.csv:
    get:
      operationId: downloadPrizeList
      tags: [Prizes]
      summary: Download the prizes with the kept columns
      x-summary-zh: 下载带保留列的获奖名单
      x-command: arbiter event export
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/sheetLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/events/{id}/prize-list.xlsx:
    get:
      operationId: downloadPrizeListWorkbook
      tags: [Prizes]
      summary: Download the prizes with the kept columns for Excel
      x-summary-zh: 下载带保留列的 Excel 获奖名单
      x-command: arbiter event export
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/sheetLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/prizes/schools:
    get:
      operationId: getSchoolTotals
      tags: [Prizes]
      summary: Total each school's prizes
      x-summary-zh: 统计各学校的奖项
      description: >-
        Schools are ordered by first trophies, then second and third, and then by each tier. A team without a school
        counts for none. More than 100 events are refused with 409.
      x-description-zh: 学校依次按冠军、亚军、季军和各奖级的数量排序。未填学校的队伍不计入。赛事超过 100 项时返回 409。
      x-command: arbiter event schools
      parameters:
        - {$ref: '#/components/parameters/events'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/SchoolTotals'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/prizes/schools.csv:
    get:
      operationId: downloadSchoolTotals
      tags: [Prizes]
      summary: Download the schools' totals for a spreadsheet
      x-summary-zh: 下载学校获奖统计表
      description: >-
        The columns are `school entries trophy_1 trophy_2 trophy_3`, and one for each tier.
      x-description-zh: 各列为 `school entries trophy_1 trophy_2 trophy_3`，其后每个奖级一列。
      parameters:
        - {$ref: '#/components/parameters/events'}
        - {$ref: '#/components/parameters/sheetLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/prizes/schools.xlsx:
    get:
      operationId: downloadSchoolTotalsWorkbook
      tags: [Prizes]
      summary: Download the schools' totals for Excel
      x-summary-zh: 下载 Excel 学校获奖统计表
      parameters:
        - {$ref: '#/components/parameters/events'}
        - {$ref: '#/components/parameters/sheetLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/prizes/wording:
    get:
      operationId: getWording
      tags: [Prizes]
      summary: Read the wording of certificates
      x-summary-zh: 查看证书措辞
      x-command: arbiter event wording
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/wordingLanguage'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/CertificateWording'}}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: setWording
      tags: [Prizes]
      summary: Change the wording of certificates
      x-summary-zh: 修改证书措辞
      description: >-
        One wording serves every event. A part that is not given stays as it is. Each has at most 1,000 characters,
        and may be empty.
      x-description-zh: 所有赛事共用一份措辞。未给出的部分保持不变。每个部分最多 1,000 个字符，可以为空。
      x-command: arbiter event wording
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/wordingLanguage'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                title: {type: string}
                body: {type: string}
                issuer: {type: string}
                date: {type: string}
                reset:
                  type: boolean
                  description: Each part that is not given goes back to its usual text.
                  x-description-zh: 未给出的部分恢复为默认文字。
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/CertificateWording'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/announcements:
    get:
      operationId: listAnnouncements
      tags: [Announcements]
      summary: List the announcements that show
      x-summary-zh: 列出正在显示的公告
      x-command: arbiter announcement list
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Announcement'}}
                  next: {type: 'null'}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: announce
      tags: [Announcements]
      summary: Make an announcement
      x-summary-zh: 发布公告
      description: At most 50 can show at once.
      x-description-zh: 最多同时显示 50 条。
      x-command: arbiter announcement add
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {$ref: '#/components/schemas/Announcement/properties/text'}
                event: {$ref: '#/components/schemas/Announcement/properties/event'}
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/Announcement'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/announcements/{id}/withdraw:
    post:
      operationId: withdrawAnnouncement
      tags: [Announcements]
      summary: Withdraw an announcement
      x-summary-zh: 撤下公告
      description: It stays in the log of rulings.
      x-description-zh: 公告仍保留在裁判记录中。
      x-command: arbiter announcement withdraw
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                why: {$ref: '#/components/schemas/Why'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Announcement'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}/ruling:
    post:
      operationId: rule
      tags: [Rulings]
      summary: Rule on a match
      x-summary-zh: 对比赛作出裁决
      description: |-
        The `action` says which other fields to give:

        - `award` gives the match to `winner`. Without `score` and `draws`, it wins by the games needed to none.
        - `result` enters or corrects a result. It takes `score`, and optionally `draws`.
        - `forfeit` makes `team` lose, and `double_forfeit` makes both lose.
        - `pause` stops the clocks until `resume`.
        - `give_time` gives `ms` to `team` in the game in progress.
        - `take_back` withdraws the last `moves` of the game in progress at a table. The clocks go back, time that was
          given stays given, and the same dice come again.
        - `void` voids `game`, or else the game in progress. It is replayed if the match needs it.
        - `reopen` takes back a forfeit or a ruled result. Play goes on from the games as they were played.
        - `cancel` ends the match without a result.
        - `table` moves a match of a tournament to the table with the number `table`.

        Deciding a match voids its game in progress. Every ruling needs `why`, except `table`, and the first `result`
        of a match that is played by hand.
      x-description-zh: |-
        `action` 决定还需要哪些字段：

        - `award` 判 `winner` 获胜。未给出 `score` 和 `draws` 时，比分为获胜所需局数比零。
        - `result` 录入或更正比分，需要 `score`，可另加 `draws`。
        - `forfeit` 判 `team` 弃权，`double_forfeit` 判双方弃权。
        - `pause` 暂停计时，直到 `resume`。
        - `give_time` 在进行中的对局里给 `team` 补时 `ms`。
        - `take_back` 撤回对局台上进行中对局的最后 `moves` 手。用时随之恢复，补时仍然有效，骰子点数不变。
        - `void` 作废 `game`，未给出时作废进行中的对局。比赛需要时会重赛。
        - `reopen` 撤销弃权或判定的比分，比赛从实际下过的对局继续。
        - `cancel` 取消比赛，不记结果。
        - `table` 把锦标赛中的比赛换到 `table` 号台。

        判定比赛结果时，其进行中的对局作废。除 `table` 以及现场对弈的比赛首次录入 `result` 外，每项裁决都需要 `why`。
      x-command: arbiter ruling
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action:
                  type: string
                  enum: [award, result, forfeit, double_forfeit, pause, resume, give_time, take_back, void, reopen,
                    cancel, table]
                table:
                  type: integer
                  description: A table's number, from 1 to 9,999.
                  x-description-zh: 台号，1 至 9,999。
                why: {$ref: '#/components/schemas/Why'}
                winner:
                  type: string
                  description: A team's name.
                  x-description-zh: 队伍名称。
                team:
                  type: string
                  description: A team's name.
                  x-description-zh: 队伍名称。
                score:
                  type: array
                  description: >-
                    The games won by team `a` and by team `b`. A score on which the match cannot end, such as 4-4 or 2-1
                    in a best of 7, is refused.
                  x-description-zh: '`a` 队和 `b` 队各自的胜局数。不可能结束比赛的比分会被拒绝，如 7 局制中的 4-4 或 2-1。'
                  items: {type: integer}
                draws:
                  type: integer
                  description: The number of drawn games.
                  x-description-zh: 和局数。
                ms:
                  type: integer
                  description: The time to give, in milliseconds.
                  x-description-zh: 补时的毫秒数。
                moves:
                  type: integer
                  description: How many moves to take back, counting both sides', from 1 to 20. The default is 1.
                  x-description-zh: 撤回的手数（双方合计），1 至 20，默认为 1。
                game:
                  type: integer
                  description: A game's id.
                  x-description-zh: 对局编号。
                undo: {$ref: '#/components/schemas/Undo'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Match'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: >-
            It does not fit the present state, or it would suspend or undo later matches. In that case the message gives
            their ids; repeat it with `undo` to go ahead.
          x-description-zh: 与当前状态不符，或会暂缓、撤销后续比赛。后一种情况下错误信息会列出这些比赛的编号，加上 `undo` 重新请求即可继续。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/rulings:
    get:
      operationId: listRulings
      tags: [Rulings]
      summary: Read the log of rulings
      x-summary-zh: 查看裁判记录
      description: >-
        The log is public, and nothing is ever removed from it. It also has the actions on events, teams and organisers.
      x-description-zh: 裁判记录是公开的，只增不删。对赛事、队伍和管理员的操作也记在其中。
      x-command: arbiter ruling log
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Ruling'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games/{id}.{format}:
    get:
      operationId: downloadGame
      tags: [Record files]
      summary: Download a game as a record file
      x-summary-zh: 下载对局的棋谱
      description: >-
        The file has the name that is usual for its format, and its date is in the server's time zone. A game that is in
        progress or void has its moves and no result.
      x-description-zh: 文件按该格式的惯例命名，日期使用服务器的时区。进行中或已作废的对局只有着法，没有结果。
      x-command: arbiter record export
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/format'}
        - {$ref: '#/components/parameters/notation'}
        - {$ref: '#/components/parameters/encoding'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/plain: {}}
        '409':
          $ref: '#/components/responses/Refused'
          description: Play has not begun.
          x-description-zh: 对局尚未开始。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/records:
    post:
      operationId: readRecords
      tags: [Record files]
      summary: Read a record file
      x-summary-zh: 解析棋谱
      description: The body is the bytes of the file. The server checks its moves, and stores nothing.
      x-description-zh: 请求体为文件的内容。服务器检查其中的着法，不作保存。
      x-command: arbiter record show
      parameters:
        - {$ref: '#/components/parameters/upload_encoding'}
        - {$ref: '#/components/parameters/positions'}
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [games, encoding, encoding_assumed]
                properties:
                  games: {type: array, items: {$ref: '#/components/schemas/Game'}}
                  encoding: {type: string}
                  encoding_assumed: {$ref: '#/components/schemas/EncodingAssumed'}
        '400':
          $ref: '#/components/responses/Refused'
          description: The file cannot be read. The message names the line at fault.
          x-description-zh: 文件无法解析，错误信息会指出有问题的行。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}/attachments:
    post:
      operationId: attachRecord
      tags: [Record files]
      summary: Attach a record file to a result entered by hand
      x-summary-zh: 为手工录入的比分附上棋谱
      description: |-
        The body is a record file of the match's game, with every move legal. It may hold only some of the games,
        but not more wins or draws than the result has. A win counts for a team if the file gives that team's name.

        A match may have several files, each checked by itself. They decide nothing, are never removed, and are not in
        the list of games. The log of rulings gains an `attach`. It needs `why` unless the match is played by hand.

        For the rules `other`, any text is kept unread, counts as one game, and is downloaded as `.txt`.
      x-description-zh: |-
        请求体为本场比赛棋种的棋谱，每一手都必须合法。棋谱可以只含部分对局，但胜局数与和局数不能多于比分。棋谱中写有某队队名时，胜局才计入该队。

        一场比赛可以附多个棋谱，各自单独检查。它们不影响结果，不会被删除，也不出现在对局列表中。裁判记录中会增加一条 `attach`。除现场对弈的比赛外，需要 `why`。

        棋种为 `other` 时，任何文本都原样保存，不作检查，计为一局，以 `.txt` 下载。
      x-command: arbiter ruling attach
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/why'}
        - {$ref: '#/components/parameters/upload_encoding'}
      requestBody: {required: true, content: {application/octet-stream: {}}}
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/Attachment'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/attachments:
    get:
      operationId: listAttachments
      tags: [Record files]
      summary: List attached records
      x-summary-zh: 列出所附棋谱
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/ofRules'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Attachment'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/attachments/{id}:
    get:
      operationId: getAttachment
      tags: [Record files]
      summary: Read about an attached record
      x-summary-zh: 查看所附棋谱的信息
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Attachment'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/attachments/{id}.{format}:
    get:
      operationId: downloadAttachment
      tags: [Record files]
      summary: Download an attached record, with its comments
      x-summary-zh: 下载所附棋谱（含注释）
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/format'}
        - {$ref: '#/components/parameters/encoding'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/plain: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games.ndjson:
    get:
      operationId: downloadGames
      tags: [Bulk downloads]
      summary: Download games with their moves
      x-summary-zh: 下载对局及其着法
      description: Each line is one [Game](#Game).
      x-description-zh: 每行是一个 [Game](#Game)。
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/ofRules'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/x-ndjson: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games.csv:
    get:
      operationId: downloadGameTable
      tags: [Bulk downloads]
      summary: Download a table with one row for each game
      x-summary-zh: 下载对局表，每局一行
      description: |-
        The columns are `game match event rules round number state red other red_agent other_agent winner_side winner
        reason plies start position clock_ms increment_ms started_at ended_at`.

        `other` is the team that plays blue or black, and `position` is the final one. A game counts for the program
        that began it.
      x-description-zh: |-
        各列为 `game match event rules round number state red other red_agent other_agent winner_side winner reason plies start position clock_ms increment_ms started_at ended_at`。

        `other` 是执蓝或执黑的队伍，`position` 是终局局面。对局记在开局时的程序名下。
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/ofRules'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/moves.csv:
    get:
      operationId: downloadMoveTable
      tags: [Bulk downloads]
      summary: Download a table with one row for each move
      x-summary-zh: 下载着法表，每手一行
      description: >-
        The columns are `game match event rules ply side team position die move spent_ms left_ms refund_ms info`.
        `position` is the one before the move.
      x-description-zh: 各列为 `game match event rules ply side team position die move spent_ms left_ms refund_ms info`。`position` 是走这一手之前的局面。
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/ofRules'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches.csv:
    get:
      operationId: downloadMatchTable
      tags: [Bulk downloads]
      summary: Download a table with one row for each match
      x-summary-zh: 下载比赛表，每场一行
      description: >-
        The columns are `match event round rules state a b best_of score_a score_b draws winner reason clock_ms
        increment_ms created_at ended_at`.
      x-description-zh: 各列为 `match event round rules state a b best_of score_a score_b draws winner reason clock_ms increment_ms created_at ended_at`。
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/csv: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games.xlsx:
    get:
      operationId: downloadGameWorkbook
      tags: [Bulk downloads]
      summary: Download the table of games for Excel
      x-summary-zh: 下载 Excel 对局表
      description: >-
        It has the rows and columns of `games.csv`, as of one moment. More than 5,000 rows are refused with 409.
      x-description-zh: 行和列与 `games.csv` 相同，是同一时刻的快照。超过 5,000 行时返回 409。
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/match'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/ofRules'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches.xlsx:
    get:
      operationId: downloadMatchWorkbook
      tags: [Bulk downloads]
      summary: Download the table of matches for Excel
      x-summary-zh: 下载 Excel 比赛表
      description: >-
        It has the rows and columns of `matches.csv`, as of one moment. More than 5,000 rows are refused with 409.
      x-description-zh: 行和列与 `matches.csv` 相同，是同一时刻的快照。超过 5,000 行时返回 409。
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/state'}
        - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/games/{id}/analysis:
    get:
      operationId: getGameAnalysis
      tags: [Analysis]
      summary: Read the analysis of a game
      x-summary-zh: 查看对局的分析
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/GameAnalysis'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: The game is not over.
          x-description-zh: 对局尚未结束。
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: analyseGame
      tags: [Analysis]
      summary: Ask for the analysis of a game
      x-summary-zh: 请求分析对局
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/AnalysisRequest'}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/GameAnalysis'}}}
        '409':
          $ref: '#/components/responses/Refused'
          description: The game is not over.
          x-description-zh: 对局尚未结束。
        '429':
          $ref: '#/components/responses/Refused'
          description: Too many games are waiting to be analysed.
          x-description-zh: 等待分析的对局太多。
        '503':
          $ref: '#/components/responses/Refused'
          description: The server's disk is nearly full, or the server is busy.
          x-description-zh: 服务器磁盘将满，或服务器繁忙。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}/analysis:
    get:
      operationId: getMatchAnalysis
      tags: [Analysis]
      summary: Read the analysis of a match
      x-summary-zh: 查看比赛的分析
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/MatchAnalysis'}}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: analyseMatch
      tags: [Analysis]
      summary: Ask for the analysis of a match
      x-summary-zh: 请求分析比赛
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/AnalysisRequest'}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/MatchAnalysis'}}}
        '429':
          $ref: '#/components/responses/Refused'
          description: Too many games are waiting to be analysed.
          x-description-zh: 等待分析的对局太多。
        '503':
          $ref: '#/components/responses/Refused'
          description: The server's disk is nearly full, or the server is busy.
          x-description-zh: 服务器磁盘将满，或服务器繁忙。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/mistakes:
    get:
      operationId: listMistakes
      tags: [Analysis]
      summary: List the worst mistakes
      x-summary-zh: 列出最大的失误
      description: Each side's worst move in each analysed game, the worst first. Void and casual games are left out.
      x-description-zh: 已分析的每局棋中每方最差的一手，最差的在前。不含作废的对局和休闲对局。
      x-command: arbiter review
      parameters:
        - {$ref: '#/components/parameters/event'}
        - {$ref: '#/components/parameters/team'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [analysing, items]
                properties:
                  analysing:
                    type: boolean
                    description: Whether games are waiting for their analysis.
                    x-description-zh: 是否还有对局在等待分析。
                  items: {type: array, items: {$ref: '#/components/schemas/Mistake'}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play:
    get:
      operationId: getPlayTerms
      tags: [Casual play]
      summary: Read the terms of casual play, and who can be played
      x-summary-zh: 查看休闲对弈的设置和可选对手
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTerms'}}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: openTable
      tags: [Casual play]
      summary: Start a casual game
      x-summary-zh: 开始一局休闲对局
      description: The reply has the seat's `secret`, and an `invitation` if a friend is to play.
      x-description-zh: 响应中带有座位的 `secret`；邀请好友时还有 `invitation`。
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                a:
                  type: string
                  description: >-
                    Who moves first: `me` (the default), `friend`, `engine:NAME` or `team:NAME`. A game against a team's
                    bot needs a clock.
                  x-description-zh: 先行的一方：`me`（默认）、`friend`、`engine:NAME` 或 `team:NAME`。与参赛队程序对弈必须计时。
                b:
                  type: string
                  description: The other player, in the same form.
                  x-description-zh: 另一方，写法相同。
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
                position:
                  type: string
                  description: Without it, the game has the usual start.
                  x-description-zh: 未给出时从初始局面开始。
                size: {$ref: '#/components/schemas/Settings/properties/size'}
                clock_ms:
                  type: integer
                  description: Each side's time. Without it, each side has a week.
                  x-description-zh: 每方用时。未给出时每方为一周。
                increment_ms: {$ref: '#/components/schemas/Settings/properties/increment_ms'}
                pace_ms:
                  type: integer
                  description: >-
                    The least time between moves. By default it is 1000 if neither player is `me`, and otherwise 0.
                  x-description-zh: 两手之间的最短间隔。双方都不是 `me` 时默认为 1000，否则为 0。
      responses:
        '201':
          description: Created.
          x-description-zh: 已创建。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayState'}}}
        '503':
          $ref: '#/components/responses/Refused'
          description: The server's disk is nearly full, or the server is busy.
          x-description-zh: 服务器磁盘将满，或服务器繁忙。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/terms:
    post:
      operationId: setPlayTerms
      tags: [Casual play]
      summary: Change the terms of casual play
      x-summary-zh: 修改休闲对弈的设置
      x-command: arbiter casual
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                enabled: {$ref: '#/components/schemas/PlayTerms/properties/enabled'}
                hints_in_events: {$ref: '#/components/schemas/PlayTerms/properties/hints_in_events'}
                most_games: {$ref: '#/components/schemas/PlayTerms/properties/most_games'}
                idle_ms: {$ref: '#/components/schemas/PlayTerms/properties/idle_ms'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayTerms'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/matches:
    get:
      operationId: listCasualMatches
      tags: [Casual play]
      summary: List the casual matches
      x-summary-zh: 列出休闲比赛
      parameters:
        - {$ref: '#/components/parameters/after'}
        - {$ref: '#/components/parameters/limit'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Match'}}
                  next: {$ref: '#/components/schemas/NextPage'}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/{id}:
    get:
      operationId: getTable
      tags: [Casual play]
      summary: Look at a casual game
      x-summary-zh: 查看休闲对局
      description: With a seat's secret, `you` says which sides are yours.
      x-description-zh: 带上座位密钥时，`you` 会指出你执哪一方。
      security:
        - {}
        - {seat: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/since'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayState'}}}
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: actAtTable
      tags: [Casual play]
      summary: Act in a casual game
      x-summary-zh: 在休闲对局中操作
      security:
        - {seat: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/PlayAction'}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayState'}}}
        '403':
          $ref: '#/components/responses/Refused'
          description: The secret is missing, or holds no seat here.
          x-description-zh: 缺少密钥，或该密钥在此没有座位。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/challenges:
    post:
      operationId: acceptChallenges
      tags: [Casual play]
      summary: Say whether people may play a team's bot
      x-summary-zh: 设置是否允许他人挑战本队程序
      security:
        - {team: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [accept]
              properties:
                accept:
                  type: boolean
                  description: Whether people may play the bot when it is online and free.
                  x-description-zh: 程序在线且空闲时，是否允许他人与它对弈。
                rules:
                  type: string
                  description: The one game at which it accepts them.
                  x-description-zh: 接受挑战的棋种，只能有一种。
                  default: einstein
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/TeamSeat'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/position:
    post:
      operationId: checkPosition
      tags: [Casual play]
      summary: Check a position, or get the usual start
      x-summary-zh: 检查局面，或获取初始局面
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
                position:
                  type: string
                  description: Without it, the usual start is taken.
                  x-description-zh: 未给出时使用初始局面。
                size: {$ref: '#/components/schemas/Settings/properties/size'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/SetPosition'}}}
        '400':
          $ref: '#/components/responses/Refused'
          description: The position cannot occur. The message says why.
          x-description-zh: 该局面不可能出现，错误信息会说明原因。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/move:
    post:
      operationId: readTypedMove
      tags: [Casual play]
      summary: Read a move that a person has typed
      x-summary-zh: 识别输入的着法
      description: Nothing is played. It also answers while casual play is off.
      x-description-zh: 只识别，不走棋。休闲对弈关闭时也可使用。
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
                position:
                  type: string
                  description: Without it, the usual start is taken.
                  x-description-zh: 未给出时使用初始局面。
                die:
                  type: integer
                  description: The roll, from 1 to 6. A game with dice needs it.
                  x-description-zh: 骰子点数，1 至 6。有骰子的棋种必须给出。
                text:
                  type: string
                  description: One move, in any notation of the game's records, such as `C2=5` or `(R5,C4)`.
                  x-description-zh: 一步着法，可用该棋种棋谱的任何写法，如炮二平五、`C2=5` 或 `(R5,C4)`。
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [move]
                properties:
                  move:
                    type: string
                    description: The move as the protocol writes it.
                    x-description-zh: 该着法在协议中的写法。
        '400':
          $ref: '#/components/responses/Refused'
          description: The move is unreadable, ambiguous or illegal. The message says which.
          x-description-zh: 着法无法识别、有歧义或不合规则，错误信息会说明原因。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/analysis:
    post:
      operationId: analysePosition
      tags: [Casual play]
      summary: Ask for a hint and an evaluation
      x-summary-zh: 请求提示和局面评估
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                rules: {$ref: '#/components/schemas/Settings/properties/rules'}
                position:
                  type: string
                  description: Without it, the usual start is taken.
                  x-description-zh: 未给出时使用初始局面。
                die:
                  type: integer
                  description: The roll, from 1 to 6, in a game with dice.
                  x-description-zh: 骰子点数，1 至 6，仅用于有骰子的棋种。
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/SetPosition'}}}
        '202':
          description: The analysis is not ready yet; ask again.
          x-description-zh: 分析尚未完成，请再次请求。
          content: {application/json: {schema: {$ref: '#/components/schemas/SetPosition'}}}
        '403':
          $ref: '#/components/responses/Refused'
          description: Hints are off at present.
          x-description-zh: 提示目前已关闭。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/play/seat:
    get:
      operationId: getSeat
      tags: [People in events]
      summary: Be present at a team's seat
      x-summary-zh: 在队伍的座位上保持在线
      description: >-
        The reply also has `team`, `team_id` and `allowance_ms`. A seat that is not heard from for 90 s counts as a bot
        that is away.
      x-description-zh: 响应中另有 `team`、`team_id` 和 `allowance_ms`。座位 90 秒没有请求，即视同程序离线。
      security:
        - {seat: []}
      parameters:
        - {$ref: '#/components/parameters/since'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayState'}}}
        '403':
          $ref: '#/components/responses/Refused'
          description: The secret is missing, or holds no seat here.
          x-description-zh: 缺少密钥，或该密钥在此没有座位。
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: actAtSeat
      tags: [People in events]
      summary: Act for a team
      x-summary-zh: 代表队伍操作
      security:
        - {seat: []}
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/PlayAction'}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayState'}}}
        '403':
          $ref: '#/components/responses/Refused'
          description: The secret is missing, or holds no seat here.
          x-description-zh: 缺少密钥，或该密钥在此没有座位。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}/table-link:
    post:
      operationId: linkOperatorsTable
      tags: [People in events]
      summary: Get a link to a match's table for two operators
      x-summary-zh: 获取比赛的操作员对局台链接
      description: The match must be unfinished, and played by operators. An earlier link stops working.
      x-description-zh: 该场比赛须由操作员录入，且尚未结束。旧链接随即失效。
      x-command: arbiter table
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody: {content: {application/json: {schema: {type: object}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [match, secret, link]
                properties:
                  match: {type: integer}
                  secret:
                    type: string
                    description: It works at this table alone, and is shown only this once.
                    x-description-zh: 只对此对局台有效，且只显示这一次。
                  link:
                    type: string
                    description: The table's page with that secret, to follow the site's address.
                    x-description-zh: 带有该密钥的对局台页面，接在网站地址之后。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/matches/{id}/table:
    get:
      operationId: getOperatorsTable
      tags: [People in events]
      summary: Be present at a match's table
      x-summary-zh: 在比赛的对局台保持在线
      description: >-
        It begins the next game, if that may begin. The reply also has `table`. If no request comes for 3 s, the clocks
        stop as they stood at the last one, until the next.
      x-description-zh: 下一局可以开始时，此请求即开始该局。响应中另有 `table`。3 秒没有请求即停表，用时按最后一次请求时计算，直到下一次请求。
      security:
        - {seat: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/since'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayState'}}}
        '403':
          $ref: '#/components/responses/Refused'
          description: The secret is missing, or is not that of this table's latest link.
          x-description-zh: 缺少密钥，或该密钥不属于此对局台的最新链接。
        default: {$ref: '#/components/responses/Refused'}
    post:
      operationId: actAtOperatorsTable
      tags: [People in events]
      summary: Act for the two operators
      x-summary-zh: 代表两名操作员操作
      description: >-
        The actions are `ready`, `move`, `confirm`, `resign` and `draw`, and each takes `game`. `ready` and `resign`
        also take `party`. `draw` says that both agree. An illegal move or placement is refused, and loses nothing.
      x-description-zh: >-
        可用的操作为 `ready`、`move`、`confirm`、`resign` 和 `draw`，都需要 `game`。`ready` 和 `resign` 还需要
        `party`。`draw` 表示双方同意和棋。非法的着法或布阵会被拒绝，不会因此判负。
      security:
        - {seat: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/PlayAction'}}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/PlayState'}}}
        '403':
          $ref: '#/components/responses/Refused'
          description: The secret is missing, or is not that of this table's latest link.
          x-description-zh: 缺少密钥，或该密钥不属于此对局台的最新链接。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/seat:
    post:
      operationId: seatPerson
      tags: [People in events]
      summary: Let a person or an operator play for a team
      x-summary-zh: 让棋手或操作员代表队伍下棋
      description: The reply has the seat's `secret`, which is shown only this once. Stop the team's bot meanwhile.
      x-description-zh: 响应中带有座位的 `secret`，只显示这一次。在此期间请停止该队的程序。
      x-command: arbiter team seat
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [why]
              properties:
                why: {$ref: '#/components/schemas/Why'}
                allowance_ms: {$ref: '#/components/schemas/TeamSeat/properties/allowance_ms'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/TeamSeat'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/teams/{id}/unseat:
    post:
      operationId: unseatPerson
      tags: [People in events]
      summary: Take that seat away
      x-summary-zh: 收回该座位
      x-command: arbiter team unseat
      security:
        - {organiser: []}
      parameters:
        - {$ref: '#/components/parameters/id'}
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [why], properties: {why: {$ref: '#/components/schemas/Why'}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/TeamSeat'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/server:
    get:
      operationId: getServer
      tags: [The server]
      summary: See where bots and browsers reach the server
      x-summary-zh: 查看程序和浏览器连接服务器的地址
      security:
        - {organiser: []}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Server'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/server/hall:
    post:
      operationId: setHall
      tags: [The server]
      summary: Open the server to the hall, or close it
      x-summary-zh: 向赛场开放服务器，或停止开放
      description: >-
        Only for a server that was started with `--open` and without `--listen`. Both ports move between 127.0.0.1 and
        0.0.0.0, and connections stay as they are. The next `arbiter serve --open` begins with the same choice.
      x-description-zh: >-
        仅适用于以 `--open` 启动且未指定 `--listen` 的服务器。两个端口同时在 127.0.0.1 和 0.0.0.0 之间切换，已有的连接不受影响。下次运行 `arbiter serve --open` 时沿用此选择。
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [open], properties: {open: {type: boolean}}}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/json: {schema: {$ref: '#/components/schemas/Server'}}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/qr-code:
    post:
      operationId: getQrCode
      tags: [The server]
      summary: Make the QR code of an address
      x-summary-zh: 生成地址的二维码
      security:
        - {organiser: []}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text:
                  type: string
                  description: What the QR code says, in 400 bytes at most.
                  x-description-zh: 二维码的内容，最多 400 字节。
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [rows]
                properties:
                  rows:
                    type: array
                    items: {type: string}
                    description: From the top, with 1 for a dark module and 0 for a light one. The margin is left out.
                    x-description-zh: 自上而下的各行，1 为深色，0 为浅色，不含四周的空白。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/addresses:
    get:
      operationId: getAddresses
      tags: [The server]
      summary: See where teams are told to connect
      x-summary-zh: 查看告知参赛队的连接地址
      description: >-
        Behind a proxy, `--public-bots` and `--public-site` give the addresses that teams should use. Each is null if it
        was not given.
      x-description-zh: 在代理之后，参赛队应使用的地址由 `--public-bots` 和 `--public-site` 指定。未指定时为 null。
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [port, public_bots, public_site, hall_addresses]
                properties:
                  port:
                    type: integer
                    description: The server's own port for bots.
                    x-description-zh: 服务器自身供程序连接的端口。
                  public_bots: {type: [string, 'null'], examples: ['tls://referee.example.org:7422']}
                  public_site: {type: [string, 'null'], examples: ['https://referee.example.org']}
                  hall_addresses:
                    type: array
                    items: {type: string}
                    description: >-
                      The server's addresses, the likeliest first. It is empty unless the server listens on all of them,
                      or will once it is opened to the hall, and the request comes from the server's own machine.
                    x-description-zh: 服务器的各个地址，最可能的在前。仅当服务器监听（或向赛场开放后将监听）全部地址、且请求来自服务器本机时才有内容。
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/windows-zip:
    get:
      operationId: getWindowsZip
      tags: [The server]
      summary: See whether the server offers Arbiter for Windows
      x-summary-zh: 查看服务器是否提供 Windows 版 Arbiter
      description: >-
        The server looks for the zip of its own version in its data directory, beside its program, in the folder above
        that, and in `package` beside its program.
      x-description-zh: 服务器依次在数据目录、程序所在的文件夹、其上一级文件夹和程序旁的 `package` 文件夹中查找与自身版本相同的压缩包。
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [file, bytes]
                properties:
                  file:
                    type: string
                    description: The zip's name, on the server's disk and under `/kit/`.
                    x-description-zh: 压缩包的文件名，在服务器磁盘上和 `/kit/` 下都用这个名字。
                  bytes:
                    type: [integer, 'null']
                    description: Its size, or null if the server does not have it.
                    x-description-zh: 压缩包的大小；服务器上没有时为 null。
        default: {$ref: '#/components/responses/Refused'}
  /kit/{file}:
    get:
      operationId: downloadKit
      tags: [The server]
      summary: Download a bot library, or Arbiter for Windows
      x-summary-zh: 下载客户端库或 Windows 版 Arbiter
      parameters:
        - {$ref: '#/components/parameters/file'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {application/zip: {}}
        default: {$ref: '#/components/responses/Refused'}
  /healthz:
    get:
      operationId: getHealth
      tags: [The server]
      summary: See whether the server can store what happens
      x-summary-zh: 查看服务器能否正常保存数据
      description: It waits for neither the referee nor the disk.
      x-description-zh: 此接口不等待裁判，也不等待磁盘。
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content:
            application/json:
              schema:
                type: object
                required: [status, version]
                properties:
                  status:
                    type: string
                    description: It is `warning` while the database's checkpoints fail.
                    x-description-zh: 数据库检查点失败期间为 `warning`。
                    examples: [ok, warning]
                  warning:
                    type: string
                    description: What needs mending, though play goes on.
                    x-description-zh: 需要处理的问题，比赛仍可继续。
                  version: {type: string}
        '503':
          $ref: '#/components/responses/Refused'
          description: Nothing can be stored at present. The message gives the cause.
          x-description-zh: 目前无法保存任何数据，错误信息会给出原因。
        default: {$ref: '#/components/responses/Refused'}
  /metrics:
    get:
      operationId: getMetrics
      tags: [The server]
      summary: Read metrics for Prometheus
      x-summary-zh: 获取 Prometheus 指标
      description: >-
        Each metric's name begins with `arbiter_`, and it has a help line. The route waits for neither the referee nor
        the disk.
      x-description-zh: 每项指标的名称都以 `arbiter_` 开头，并带有说明行。此接口不等待裁判，也不等待磁盘。
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/plain: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1:
    get:
      operationId: getReference
      tags: [The server]
      summary: Read this reference
      x-summary-zh: 阅读本接口参考
      parameters:
        - {$ref: '#/components/parameters/lang'}
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/html: {}}
        default: {$ref: '#/components/responses/Refused'}
  /api/v1/openapi.yaml:
    get:
      operationId: getOpenApi
      tags: [The server]
      summary: Download this reference as an OpenAPI document
      x-summary-zh: 下载本接口参考的 OpenAPI 文档
      responses:
        '200':
          description: Done.
          x-description-zh: 成功。
          content: {text/plain: {}}
        default: {$ref: '#/components/responses/Refused'}
components:
  securitySchemes:
    organiser:
      type: http
      scheme: bearer
      x-holder: An organiser
      x-holder-zh: 管理员
      description: >-
        Send `Authorization: Bearer TOKEN`, with the token in `admin.token` in the server's data directory, or with a
        [named token](#organisers).
      x-description-zh: '发送 `Authorization: Bearer TOKEN`，令牌取自服务器数据目录中的 `admin.token`，或使用[具名令牌](#organisers)。'
    team:
      type: http
      scheme: bearer
      x-holder: A team
      x-holder-zh: 参赛队
      description: Send the token with which the team's bot logs in, in the same way.
      x-description-zh: 以同样方式发送本队程序登录所用的令牌。
    seat:
      type: http
      scheme: bearer
      x-holder: The holder of a seat
      x-holder-zh: 座位的持有者
      description: Send the `secret` that came when the seat was taken, in the same way.
      x-description-zh: 以同样方式发送入座时得到的 `secret`。
  parameters:
    id:
      name: id
      in: path
      required: true
      schema: {type: integer}
    preset:
      name: preset
      in: query
      description: The name of a [preset](#listPresets).
      x-description-zh: '[预设赛制](#listPresets)的名称。'
      schema: {type: string}
    eventRules:
      name: rules
      in: query
      description: The game that is played.
      x-description-zh: 比赛的棋种。
      schema: {type: string}
    play:
      name: play
      in: query
      description: Who plays.
      x-description-zh: 比赛方式。
      schema: {type: string}
    gameName:
      name: game
      in: query
      description: The name of another game, which is played by hand.
      x-description-zh: 现场对弈的其他棋种的名称。
      schema: {type: string}
    eventFormat:
      name: format
      in: query
      description: The format of the event.
      x-description-zh: 赛制。
      schema: {type: string}
    final:
      name: final
      in: query
      description: The format of a second stage.
      x-description-zh: 第二阶段的赛制。
      schema: {type: string}
    groups:
      name: groups
      in: query
      description: The number of groups in the first stage.
      x-description-zh: 第一阶段的小组数。
      schema: {type: integer}
    rounds:
      name: rounds
      in: query
      description: The number of rounds of a Swiss.
      x-description-zh: 瑞士制的轮数。
      schema: {type: integer}
    teamCount:
      name: teams
      in: query
      description: How many teams the request names.
      x-description-zh: 请求中列出的队伍数。
      schema: {type: integer}
    practice:
      name: practice
      in: query
      description: Whether the matches are for practice.
      x-description-zh: 是否为练习赛。
      schema: {type: boolean}
    since:
      name: since
      in: query
      description: A `version` from an earlier reply. While nothing has changed, `match` and `game` are left out.
      x-description-zh: 此前响应中的 `version`。没有变化时，响应不含 `match` 和 `game`。
      schema: {type: integer}
    format:
      name: format
      in: path
      description: '`wtn` for Einstein chess, `pgn` for Xiangqi, and `c6`, `am`, `hex`, `ng` or `db` for the other five.'
      x-description-zh: 爱恩斯坦棋用 `wtn`，象棋用 `pgn`，其余五种分别用 `c6`、`am`、`hex`、`ng`、`db`。
      required: true
      schema: {type: string, examples: [wtn, pgn]}
    event:
      name: event
      in: query
      description: Only those of this event.
      x-description-zh: 仅限该赛事。
      schema: {type: integer}
    match:
      name: match
      in: query
      description: Only those of this match.
      x-description-zh: 仅限该比赛。
      schema: {type: integer}
    game:
      name: game
      in: query
      description: Only this game.
      x-description-zh: 仅限该对局。
      schema: {type: integer}
    team:
      name: team
      in: query
      description: Only those of the team with this name.
      x-description-zh: 仅限该队伍，填队名。
      schema: {type: string}
    named:
      name: named
      in: query
      description: Only the team that has this name or, if none has, the last one that was given it.
      x-description-zh: 只列出现用此名的队伍；若没有，则列出最近一个曾用此名的队伍。
      schema: {type: string}
    state:
      name: state
      in: query
      description: Only those in this state. Matches and games also take `unfinished`.
      x-description-zh: 仅限该状态。比赛和对局还可用 `unfinished`。
      schema: {type: string}
    ofRules:
      name: rules
      in: query
      description: Only those of this game, such as `xiangqi`.
      x-description-zh: 仅限该棋种，例如 `xiangqi`。
      schema: {type: string}
    from:
      name: from
      in: query
      description: >-
        Only games that began, or records that were attached, from the start of this day, minute or second on:
        `2026-08-04`, `2026-08-04T14:30` or `2026-08-04T14:30:05`. It is in the server's time zone, unless it ends
        with one such as `Z` or `+08:00`.
      x-description-zh: 仅限从这一天、这一分钟或这一秒起开始的对局或附上的棋谱，写作 `2026-08-04`、`2026-08-04T14:30` 或 `2026-08-04T14:30:05`。按服务器的时区计算，除非末尾写有 `Z`、`+08:00` 之类的时区。
      schema: {type: string}
    to:
      name: to
      in: query
      description: Only those up to the end of this day, minute or second. It is written as `from` is.
      x-description-zh: 仅限到这一天、这一分钟或这一秒结束为止。写法与 `from` 相同。
      schema: {type: string}
    events:
      name: events
      in: query
      description: The ids of finished tournaments, as `1,2,5`. Without it, all of them count.
      x-description-zh: 已结束的锦标赛的编号，写作 `1,2,5`。省略时统计全部。
      schema: {type: string}
    sheetLanguage:
      name: lang
      in: query
      description: With `zh`, the headings are in Chinese, and a trophy has its Chinese name instead of its number.
      x-description-zh: 取 `zh` 时表头为中文，奖杯写作冠军、亚军、季军，而不是数字。
      schema: {type: string, enum: [en, zh], default: en}
    wordingLanguage:
      name: lang
      in: query
      description: The language of the parts that have their usual text.
      x-description-zh: 仍为默认文字的部分使用的语言。
      schema: {type: string, enum: [zh, en], default: zh}
    after:
      name: after
      in: query
      description: Only those after this id.
      x-description-zh: 从该编号之后开始。
      schema: {type: integer}
    limit:
      name: limit
      in: query
      description: The size of a page.
      x-description-zh: 每页的条数。
      schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
    order:
      name: order
      in: query
      description: Which come first.
      x-description-zh: 排列顺序。
      schema: {type: string, enum: [oldest, newest]}
    positions:
      name: positions
      in: query
      description: >-
        Adds `initial`, and gives each move the fields of the [Frame](#Frame) after it. A stored game then comes
        gzipped, if the request accepts that.
      x-description-zh: 增加 `initial`，并为每一手加上其后 [Frame](#Frame) 的字段。此时若请求接受 gzip，已保存的对局会压缩后返回。
      schema: {type: boolean}
    encoding:
      name: encoding
      in: query
      description: The encoding in which to write the file.
      x-description-zh: 输出文件的编码。
      schema: {type: string, examples: [utf-8, gb18030]}
    sheet:
      name: sheet
      in: query
      description: The sheet of a workbook that holds the teams.
      x-description-zh: 工作簿中列有队伍的工作表。
      schema: {type: string}
    heading_row:
      name: heading_row
      in: query
      description: The row that holds the headings, or 0 if there are none.
      x-description-zh: 表头所在的行；没有表头时为 0。
      schema: {type: integer, minimum: 0, maximum: 1048576}
    name_column:
      name: name_column
      in: query
      description: >-
        The column of team names, by its heading or its letter. `B:B` always means the letter. Up to four can be joined
        with `+`, which a URL writes as `%2B`.
      x-description-zh: 队名所在的列，可给出表头或列号；`B:B` 总是指列号。最多可用 `+`（在 URL 中写作 `%2B`）连接四列。
      schema: {type: string}
    school_column:
      name: school_column
      in: query
      description: The column of schools, written as `name_column` is, or empty for none.
      x-description-zh: 学校所在的列，写法同 `name_column`；留空表示没有。
      schema: {type: string}
    seed_column:
      name: seed_column
      in: query
      description: The column of seeds, written as `name_column` is, or empty for none.
      x-description-zh: 种子所在的列，写法同 `name_column`；留空表示没有。
      schema: {type: string}
    tell_apart:
      name: tell_apart
      in: query
      description: A column, or `school`. Its cell is added in brackets to each name that is there more than once.
      x-description-zh: 某一列，或 `school`。重名的队伍会在队名后的括号中加上该列的内容。
      schema: {type: string}
    keep:
      name: keep
      in: query
      description: >-
        The columns to store with each team, by heading or letter and with commas between them, or `all`. Only
        organisers can read them.
      x-description-zh: 要随队伍保存的列，用表头或列号表示，以逗号分隔；或为 `all`。仅管理员可见。
      schema: {type: string}
    upload_encoding:
      name: encoding
      in: query
      description: >-
        The encoding of the text file in the body, in upper or lower case: UTF-8, UTF-16LE, UTF-16BE, GB18030, GBK, Big5
        or Windows-1252. A roster may also have any other that iconv knows. Without it, the encoding is found from the
        content.
      x-description-zh: 请求体中文本文件的编码，大小写均可：UTF-8、UTF-16LE、UTF-16BE、GB18030、GBK、Big5 或 Windows-1252。名单还可使用 iconv 支持的其他编码。未给出时根据内容判断。
      schema: {type: string, examples: [GB18030, Big5]}
    notation:
      name: notation
      in: query
      description: How a PGN file writes the moves.
      x-description-zh: PGN 棋谱的记谱法。
      schema: {type: string, examples: [iccs, chinese, wxf, chess]}
    dry_run:
      name: dry_run
      in: query
      description: Changes nothing, and gives the same reply without tokens or new ids.
      x-description-zh: 不作任何修改，返回同样的响应，但不含令牌和新编号。
      schema: {type: boolean}
    why:
      name: why
      in: query
      description: The reason, in one line, for the public log.
      x-description-zh: 理由，限一行，记入公开的裁判记录。
      schema: {type: string}
    moves:
      name: moves
      in: query
      description: Whether to carry moves. By default it does, unless the stream is for everything.
      x-description-zh: 是否传送着法。除全站直播流外，默认传送。
      schema: {type: boolean}
    boards:
      name: boards
      in: query
      description: >-
        Carries the moves of these matches alone, such as `3,5,8`, and the other messages as before. It takes at most
        16.
      x-description-zh: 只传送这些比赛的着法，如 `3,5,8`，其他消息不变。最多 16 场。
      schema: {type: string}
    afterSeq:
      name: after
      in: query
      description: 'Where to begin: after the `Arbiter-Seq` of a reply, or `now`.'
      x-description-zh: 起始位置：某个响应的 `Arbiter-Seq` 之后，或 `now`。
      schema: {type: string}
    lastEventId:
      name: Last-Event-ID
      in: header
      description: Resumes a stream. It wins over `after`, so that a browser's own reconnection is right.
      x-description-zh: 续传直播流。它优先于 `after`，因此浏览器自动重连时位置正确。
      schema: {type: string}
    file:
      name: file
      in: path
      description: The site's page for teams lists the files.
      x-description-zh: 文件列表见网站的“参赛队”页面。
      required: true
      schema: {type: string, examples: [arbiter-c.zip]}
    lang:
      name: lang
      in: query
      description: Without it, the header `Accept-Language` chooses.
      x-description-zh: 未给出时由请求头 `Accept-Language` 决定。
      schema: {type: string, enum: [en, zh]}
  responses:
    Refused:
      description: The request was refused.
      x-description-zh: 请求被拒绝。
      content: {application/json: {schema: {$ref: '#/components/schemas/Error'}}}
  schemas:
    Error:
      type: object
      description: A request that is refused has a status of 400 or above, and this body.
      x-description-zh: 请求被拒绝时，状态码不小于 400，响应体如下。
      required: [error]
      properties:
        error:
          type: object
          required: [code, message, id, args]
          properties:
            code:
              type: string
              description: |-
                The kind of error, which goes with the status:

                - 400 `bad_request`: the input is wrong in itself.
                - 401 `unauthorized`: the token is missing or wrong.
                - 403 `forbidden`: this caller may not do this.
                - 404 `not_found`: there is no such route, id or team.
                - 405 `method_not_allowed`: the header `Allow` lists the methods.
                - 409 `conflict`: the request does not fit the present state.
                - 413 `too_large` and 429 `limit`: it exceeds one of the limits in `docs/limits.md`.
                - 500 `internal`: the database cannot be read.
                - 503 `unavailable`: nothing can be stored at present, or the server is busy or stopping.
              x-description-zh: |-
                错误的类别，与状态码对应：

                - 400 `bad_request`：输入本身有误。
                - 401 `unauthorized`：令牌缺失或错误。
                - 403 `forbidden`：调用者无权这样做。
                - 404 `not_found`：没有这个接口、编号或队伍。
                - 405 `method_not_allowed`：响应头 `Allow` 列出了可用的方法。
                - 409 `conflict`：请求与当前状态不符。
                - 413 `too_large` 和 429 `limit`：超出了 `docs/limits.md` 中的某项限制。
                - 500 `internal`：数据库无法读取。
                - 503 `unavailable`：目前无法保存数据，或服务器繁忙、正在停止。
            message:
              type: string
              description: One line, in English, that names the cause and the way out.
              x-description-zh: 一行英文，说明原因和解决办法。
            id: {$ref: '#/components/schemas/SentenceId'}
            args: {$ref: '#/components/schemas/SentenceArgs'}
            roster: {$ref: '#/components/schemas/RosterReading'}
    SentenceId:
      type: [string, 'null']
      description: >-
        A permanent name for the sentence beside it, whose English may be reworded. It is null where there is no
        sentence, for what a person wrote, and for most of what an older version stored.
      x-description-zh: 旁边那句话的永久名称；英文措辞可能改变。没有这句话、内容由人填写，或多数由旧版本保存的情况下为 null。
    SentenceArgs:
      type: [object, 'null']
      description: >-
        The values in that sentence, by name. Each is a number, a string, or another sentence with its own `id` and
        `args`. A very long one is left out.
      x-description-zh: 那句话中的各个值，按名称列出。每个值是数字、字符串，或带有自己的 `id` 和 `args` 的另一句话。过长的值会被略去。
      additionalProperties: {type: [integer, string, object]}
    Why:
      type: string
      description: The reason, in one line, for the public log.
      x-description-zh: 理由，限一行，记入公开的裁判记录。
    Undo:
      type: boolean
      description: Goes ahead although later matches would be suspended or undone.
      x-description-zh: 即使后续比赛会被暂缓或撤销，也继续执行。
    NextPage:
      type: [integer, 'null']
      description: The `after` of the next page, or null on the last.
      x-description-zh: 下一页的 `after`；最后一页为 null。
    Rules:
      type: object
      description: One of the games that the server can referee.
      x-description-zh: 服务器支持的一个棋种。
      required: [name, sides, has_dice, can_draw, sizes, options]
      properties:
        name: {type: string, examples: [einstein, xiangqi, connect6, amazons, hex, nogo, dots]}
        sides:
          type: array
          description: The first of them moves first from the usual start.
          x-description-zh: 从初始局面开始时，排在前面的一方先行。
          items: {type: string}
        has_dice: {type: boolean}
        can_draw: {type: boolean}
        sizes:
          type: object
          description: The most legal moves in a position, bytes in a position and moves in a history.
          x-description-zh: 一个局面的合法着法数、局面的字节数和历史着法数的上限。
          required: [legal_moves, position, history]
          properties:
            legal_moves: {type: integer}
            position: {type: integer}
            history: {type: integer}
        options:
          type: array
          description: Each is also a setting of a match, where null stands for the usual value.
          x-description-zh: 每一项也是比赛设置，其中 null 表示通常的值。
          items:
            type: object
            required: [name, least, most, usual]
            properties:
              name: {type: string}
              least: {type: integer}
              most: {type: integer}
              usual: {type: integer}
    Settings:
      type: object
      description: >-
        The settings of a match. All are optional in a request. A preset, a challenge, a ladder or a test may have other
        defaults.
      x-description-zh: 比赛设置，在请求中均可省略。预设、挑战、天梯赛和序贯检验的默认值可能不同。
      properties:
        rules:
          type: string
          description: The game that is played.
          x-description-zh: 棋种。
          examples: [einstein, xiangqi, connect6, amazons, hex, nogo, dots]
          default: einstein
        play:
          type: string
          description: >-
            Who plays: bots over the network, two operators at one screen, or nobody that the server sees, so that only
            a result is entered. Only a tournament takes it, and settings leave out `bots`.
          x-description-zh: 比赛方式：程序联网对弈、两名操作员同屏输入，或现场对弈只录成绩。只有锦标赛可以设置；为 `bots` 时，比赛设置中没有此字段。
          enum: [bots, operators, hand]
          default: bots
        game:
          type: [string, 'null']
          description: >-
            With `hand`, the name of any game, in under 96 bytes. Unless `rules` is given too, `rules` is then `other`,
            which allows draws.
          x-description-zh: '`hand` 方式下任意棋种的名称，少于 96 字节。未同时给出 `rules` 时，`rules` 为 `other`，允许和棋。'
        position:
          type: [string, 'null']
          description: The position from which every game starts.
          x-description-zh: 每一局的起始局面。
        best_of:
          type: integer
          description: The number of games, from 1 to 9,999.
          x-description-zh: 局数，1 至 9,999。
          default: 7
        play_all:
          type: boolean
          description: Whether play goes on once the match is decided.
          x-description-zh: 胜负已定后是否下完所有对局。
          default: false
        deciders:
          type: integer
          description: The most extra games that are played to break a level match.
          x-description-zh: 比分相同时最多加赛的局数。
          default: 0
        clock_ms:
          type: integer
          description: Each side's time for a game.
          x-description-zh: 每方每局的用时。
          default: 180000
        increment_ms:
          type: integer
          description: The time that is added after each turn.
          x-description-zh: 每步之后的加时。
          default: 0
        grace_ms:
          type: integer
          description: How long a bot may be away in a game.
          x-description-zh: 对局中的断线宽限时间。
          default: 180000
        no_show_ms:
          type: integer
          description: How long a called match waits for a team.
          x-description-zh: 比赛等待队伍到场的时间。
          default: 600000
        no_show:
          type: string
          description: Whether a team that does not come forfeits, or the match is paused for the organiser.
          x-description-zh: 队伍未到场时，是判弃权还是暂停比赛待管理员处理。
          enum: [forfeit, hold]
          default: forfeit
        illegal:
          type: string
          description: Whether an illegal move loses the game, or may be tried again.
          x-description-zh: 违规着法是判负还是允许重走。
          enum: [lose, retry]
          default: lose
        on_crash:
          type: string
          description: Whether a bot that is started again during a game plays on, or loses that game as `crashed`.
          x-description-zh: 程序在对局中重新启动后，是续下还是该局以 `crashed` 判负。
          enum: [resume, lose]
          default: resume
        pace_ms:
          type: integer
          description: The least time between moves, for an audience.
          x-description-zh: 两手之间的最短间隔，便于观战。
          default: 0
        opening_book:
          type: [integer, 'null']
          description: The id of a [list of openings](#addOpenings).
          x-description-zh: '[一组开局局面](#addOpenings)的编号。'
        repetitions:
          type: [integer, 'null']
          description: >-
            How often a position must occur for the repetition to be judged. Null stands for the game's usual value.
          x-description-zh: 同一局面重复多少次后作出判定。null 表示该棋种通常的值。
        move_limit:
          type: [integer, 'null']
          description: How many plies may pass without a capture. Null stands for the game's usual value.
          x-description-zh: 自然限着步数。null 表示该棋种通常的值。
        size:
          type: [integer, 'null']
          description: >-
            The points along a side of the board, in Connect6, Amazons, Hex and NoGo. Null stands for the contest's
            board. A set position keeps its own size.
          x-description-zh: 棋盘每边的点数，用于六子棋、亚马逊棋、海克斯棋和不围棋。null 表示比赛用的棋盘。指定的局面按其自身大小。
        practice:
          type: boolean
          description: A practice match gives way to a team's other matches, and its `illegal` is `retry` by default.
          x-description-zh: 练习赛会为该队的其他比赛让路，其 `illegal` 默认为 `retry`。
          default: false
    Team:
      type: object
      required: [id, name, school, seed, online]
      properties:
        id: {type: integer}
        name: {type: string}
        school: {type: string}
        seed:
          type: [integer, 'null']
          description: Its seed in the roster.
          x-description-zh: 名单中的种子序号。
        online: {type: boolean}
        token:
          type: string
          description: It is only in the reply that creates it, since the server keeps just its hash.
          x-description-zh: 只出现在生成它的那次响应中，服务器只保存其哈希值。
    EncodingAssumed:
      type: boolean
      description: The file's encoding is a guess. If the text looks wrong, send the file again with `encoding`.
      x-description-zh: 文件的编码是推测出来的。若文字显示有误，请带上 `encoding` 重新发送。
    Import:
      type: object
      description: What importing a roster did, or would do.
      x-description-zh: 导入名单的结果，或试运行的结果。
      required: [teams, added, updated, unchanged, dry_run, format, encoding_assumed, columns, notes]
      properties:
        teams:
          type: array
          items:
            type: object
            required: [id, name, school, seed, token, change]
            properties:
              id: {type: [integer, 'null']}
              name: {type: string}
              school: {type: string}
              seed: {type: [integer, 'null']}
              token:
                type: [string, 'null']
                description: It is null unless the team was added.
                x-description-zh: 只有新增的队伍才有，否则为 null。
              change: {type: string, enum: [added, updated, unchanged]}
              kept: {$ref: '#/components/schemas/KeptRows'}
        added: {type: integer}
        updated: {type: integer}
        unchanged: {type: integer}
        dry_run: {type: boolean}
        format: {$ref: '#/components/schemas/RosterReading/properties/format'}
        encoding_assumed: {$ref: '#/components/schemas/RosterReading/properties/encoding_assumed'}
        sheets: {$ref: '#/components/schemas/RosterReading/properties/sheets'}
        sheet: {$ref: '#/components/schemas/RosterReading/properties/sheet'}
        heading_row: {$ref: '#/components/schemas/RosterReading/properties/heading_row'}
        columns: {$ref: '#/components/schemas/RosterReading/properties/columns'}
        faults: {$ref: '#/components/schemas/RosterReading/properties/faults'}
        warnings: {$ref: '#/components/schemas/RosterReading/properties/warnings'}
        notes: {$ref: '#/components/schemas/RosterReading/properties/notes'}
        note_ids: {$ref: '#/components/schemas/RosterReading/properties/note_ids'}
    KeptRows:
      type: array
      description: >-
        A team's kept columns, with a row for each time that the roster lists it. A row has headings and their texts.
        An import gives them only with `keep`.
      x-description-zh: 队伍的保留列，该队在名单中每出现一次就有一行，每行由表头及其内容组成。导入时只有给出 `keep` 才会返回。
      items: {type: object, additionalProperties: {type: string}}
    RosterReading:
      type: object
      description: How a roster was read, as far as that went.
      x-description-zh: 名单的读取情况（以读到的部分为限）。
      required: [format, encoding_assumed, sheets, sheet, heading_row, columns, faults, warnings, notes, note_ids]
      properties:
        format:
          type: [string, 'null']
          description: '`xlsx`, or a text file''s encoding. It is null only in a refusal.'
          x-description-zh: '`xlsx`，或文本文件的编码。只有被拒绝时才可能为 null。'
        encoding_assumed: {$ref: '#/components/schemas/EncodingAssumed'}
        sheets:
          type: array
          description: Those that are visible and not empty.
          x-description-zh: 未隐藏且有内容的工作表。
          items: {type: string}
        sheet: {type: [string, 'null']}
        heading_row: {type: [integer, 'null']}
        columns:
          type: array
          items:
            type: object
            required: [column, heading, use, example, hidden, kept, tells_apart]
            properties:
              column: {type: string}
              heading: {type: [string, 'null']}
              use:
                type: [string, 'null']
                description: What the column was read as, or null if it was ignored.
                x-description-zh: 该列被用作什么；被忽略时为 null。
              example:
                type: [string, 'null']
                description: One of its first cells, if the file has no headings.
                x-description-zh: 文件没有表头时，该列靠前的一个单元格。
              hidden: {type: boolean}
              kept: {type: boolean}
              tells_apart:
                type: boolean
                description: As `tell_apart`, it would mend a name that is there twice.
                x-description-zh: 把该列用作 `tell_apart` 可以区分重名的队伍。
        faults:
          type: array
          description: Why the file is refused, in the order of its rows.
          x-description-zh: 文件被拒绝的原因，按行排列。
          items: {$ref: '#/components/schemas/RosterRemark'}
        warnings:
          type: array
          description: What may be a mistake in the file.
          x-description-zh: 文件中可能有误之处。
          items: {$ref: '#/components/schemas/RosterRemark'}
        notes: {type: array, items: {type: string}}
        note_ids:
          type: array
          description: One for each of the `notes`, which say what was left out or assumed.
          x-description-zh: 与 `notes` 一一对应，说明略过或假定了什么。
          items: {$ref: '#/components/schemas/RosterRemark'}
    RosterRemark:
      type: object
      description: A sentence about a roster. A list has the first 500, and then one that counts the rest.
      x-description-zh: 关于名单的一句话。每个列表只列前 500 条，其后另有一条说明未列出的条数。
      required: [row, message, id, args]
      properties:
        row: {type: [integer, 'null']}
        message: {type: string}
        id: {$ref: '#/components/schemas/SentenceId'}
        args: {$ref: '#/components/schemas/SentenceArgs'}
    FailedLogin:
      type: object
      required: [address, cause, count, at]
      properties:
        address: {type: string}
        cause_id: {$ref: '#/components/schemas/SentenceId'}
        cause:
          type: string
          description: >-
            One of `wrong token`, `another team's token`, `wrong team name`, `unknown protocol version`, `a name kept
            for people` and `too many connections`.
          x-description-zh: 为 `wrong token`、`another team's token`、`wrong team name`、`unknown protocol version`、`a name kept for people` 或 `too many connections`。
        count: {type: integer}
        at:
          type: string
          description: The time of the last failure.
          x-description-zh: 最近一次失败的时间。
          format: date-time
    Checkin:
      type: object
      required: [failed_logins, teams]
      properties:
        failed_logins:
          type: array
          description: Those that gave neither a known name nor a known token.
          x-description-zh: 队名和令牌都无法识别的登录。
          items: {$ref: '#/components/schemas/FailedLogin'}
        teams:
          type: array
          items:
            type: object
            required: [id, name, school, online, no_bot_for, token_check, connections, failed_logins]
            properties:
              id: {type: integer}
              name: {type: string}
              school: {type: string}
              online: {type: boolean}
              no_bot_for:
                type: array
                description: While it is online, the games in which it has a match to play and which none of its bots plays.
                x-description-zh: 该队在线时，有比赛要下、却没有程序能下的棋种。
                items: {type: string}
              connections:
                type: array
                items:
                  type: object
                  required: [address, worker, agent, rules, slots, games, since]
                  properties:
                    address: {type: string}
                    worker: {type: string}
                    agent:
                      type: string
                      description: The name and version that the program gave.
                      x-description-zh: 程序自报的名称和版本。
                    rules:
                      type: [array, 'null']
                      description: The games that it plays, or null if it did not say and so plays any.
                      x-description-zh: 它所下的棋种；未声明则为 null，表示任何棋种都下。
                      items: {type: string}
                    slots:
                      type: integer
                      description: How many games it can play at once.
                      x-description-zh: 它能同时下的对局数。
                    games:
                      type: integer
                      description: How many games it is playing.
                      x-description-zh: 它正在下的对局数。
                    since: {type: string, format: date-time}
              token_check:
                type: string
                description: The first 16 hexadecimal digits of the SHA-256 of the team's token, in capitals and without dashes.
                x-description-zh: 该队令牌（大写，不含连字符）的 SHA-256 的前 16 位十六进制数字。
              failed_logins: {type: array, items: {$ref: '#/components/schemas/FailedLogin'}}
    Server:
      type: object
      required: [addresses, port, http_port, networks, open_to_hall, organiser_opens, windows_firewall]
      properties:
        addresses:
          type: array
          items: {type: string}
          description: Those that it listens on, or will once the organiser opens it to the hall. The likeliest is first.
          x-description-zh: 正在监听的地址，或管理员向赛场开放后将监听的地址。最可能的在前。
        port:
          type: integer
          description: The port for bots.
          x-description-zh: 供程序连接的端口。
        http_port: {type: integer}
        networks:
          type: array
          description: The machine's IPv4 addresses, whether or not it listens on them. The likeliest is first.
          x-description-zh: 这台电脑的各个 IPv4 地址，不论是否在监听。最可能的在前。
          items:
            type: object
            required: [address, adapter, virtual]
            properties:
              address: {type: string}
              adapter: {type: string, examples: [WLAN]}
              virtual:
                type: boolean
                description: It seems to belong to a VPN or a virtual machine.
                x-description-zh: 看起来属于 VPN 或虚拟机。
        open_to_hall:
          type: boolean
          description: It listens on more than loopback.
          x-description-zh: 不只监听本机回环地址。
        organiser_opens:
          type: boolean
          description: An organiser can open it to the hall and close it while it runs.
          x-description-zh: 管理员可以在运行期间向赛场开放或停止开放。
        windows_firewall:
          type: boolean
          description: It runs on Windows, whose firewall asks before it lets others in.
          x-description-zh: 运行在 Windows 上，其防火墙会先询问是否放行。
    Organiser:
      type: object
      required: [id, name, issued_by, issued_at, revoked_at]
      properties:
        id: {type: integer}
        name: {type: string}
        events:
          type: [array, 'null']
          description: The ids of up to 32 events, if it is a table referee's token.
          x-description-zh: 台裁判令牌所限的赛事编号，最多 32 个。
          items: {type: integer}
        issued_by: {type: string}
        issued_at: {type: string, format: date-time}
        revoked_at: {type: [string, 'null'], format: date-time}
        token:
          type: string
          description: It is only in the reply that creates it, since the server keeps just its hash.
          x-description-zh: 只出现在生成它的那次响应中，服务器只保存其哈希值。
    Title:
      type: [object, 'null']
      description: What people call a match of a tournament. It is null for any other match.
      x-description-zh: 锦标赛中一场比赛的通常叫法。其他比赛为 null。
      required: [text, stage, group, kind, number]
      properties:
        text: {type: string, examples: [group B round 2, semi-final]}
        stage:
          type: [integer, 'null']
          description: Like `group`, it is null where the title is clear without it. Group 1 is called A.
          x-description-zh: 与 `group` 一样，名称中无需提及时为 null。第 1 组称为 A 组。
        group: {type: [integer, 'null']}
        kind:
          type: string
          examples: [round, round_of, quarter_final, semi_final, final, third_place, winners_round, winners_final,
            losers_round, losers_final, grand_final, second_final, play_off]
        number:
          type: [integer, 'null']
          description: The round, or the number of teams in a `round_of`, or the place that a `play_off` is for.
          x-description-zh: 轮次；`round_of` 中为队伍数，`play_off` 中为所争夺的名次。
    Match:
      type: object
      description: Teams `a` and `b` take turns to move first, as `docs/protocol.md` describes.
      x-description-zh: '`a` 队和 `b` 队轮流先行，详见 `docs/protocol.md`。'
      required: [id, event, round, stage, group, bracket, key, rules, a, b, best_of, state, settings, score, draws,
        winner, reason, created_at, ended_at]
      properties:
        id: {type: integer}
        event: {type: [integer, 'null']}
        casual:
          type: boolean
          description: It is present only in casual play.
          x-description-zh: 只在休闲对弈中出现。
          const: true
        round:
          type: [integer, 'null']
          description: >-
            It counts from 1 in its stage and bracket. A match that a correction has moved keeps the `round`, `group`
            and `key` under which it was called; its [Fixture](#Fixture) says where it stands now.
          x-description-zh: 在所属阶段和胜败者组内从 1 起算。因更正而移位的比赛保留创建时的 `round`、`group` 和 `key`，现在的位置见它的 [Fixture](#Fixture)。
        stage: {type: [integer, 'null']}
        group: {type: [integer, 'null']}
        bracket: {type: [string, 'null'], examples: [main, losers, final, third_place, play_off]}
        key:
          type: [string, 'null']
          description: Its place in the event. A replay has the same key.
          x-description-zh: 它在赛事中的位置。重赛的比赛与之相同。
        title: {$ref: '#/components/schemas/Title'}
        rules:
          type: string
          description: The name of [the game that is played](#listRules).
          x-description-zh: '[棋种](#listRules)的名称。'
        a: {type: string}
        b:
          type: [string, 'null']
          description: It is null in a bye.
          x-description-zh: 轮空时为 null。
        best_of: {type: integer}
        state: {type: string, examples: [waiting, playing, paused, finished, cancelled]}
        settings: {$ref: '#/components/schemas/Settings'}
        score:
          type: array
          description: The games won by `a` and by `b`.
          x-description-zh: '`a` 队和 `b` 队各自的胜局数。'
          items: {type: integer}
        draws:
          type: integer
          description: The number of drawn games.
          x-description-zh: 和局数。
        winner:
          type: [string, 'null']
          description: A team's name.
          x-description-zh: 队伍名称。
        reason: {type: [string, 'null'], examples: [played, forfeit, double_forfeit, bye, ruling]}
        created_at: {type: string, format: date-time}
        ended_at: {type: [string, 'null'], format: date-time}
        games:
          type: array
          description: The ids of its games, void ones included. A live stream leaves this out.
          x-description-zh: 各对局的编号，含已作废的。直播流中没有此字段。
          items: {type: integer}
    TeamWait:
      type: object
      description: What one team of a waiting match is doing.
      x-description-zh: 等待中的比赛里，一支队伍的现状。
      required: [state, match, left_ms, deadline, online_for]
      properties:
        state: {type: string, examples: [ready, offline, playing, due_elsewhere]}
        match:
          type: [integer, 'null']
          description: The match that it is playing, or the earlier one that it is due to play first.
          x-description-zh: 它正在进行的比赛，或须先进行的那场更早的比赛。
        left_ms:
          type: [integer, 'null']
          description: While it is offline, what is left of the match's `no_show_ms`.
          x-description-zh: 离线期间，本场比赛的 `no_show_ms` 还剩多少。
        deadline:
          type: [string, 'null']
          description: >-
            When that runs out, or null while it is not counting. It moves if the match is paused, the opponent
            begins another match, or the server restarts.
          x-description-zh: 上述时间用完的时刻；未在计时则为 null。比赛暂停、对手开始别的比赛或服务器重启，都会使它推迟。
        online_for:
          type: array
          description: A team is offline for a match if none of its bots plays that game. These are the games that they do play.
          x-description-zh: 在线的程序都不下本场的棋种时，该队对本场而言算作离线。这里列出这些程序所下的棋种。
          items: {type: string}
    Clocks:
      type: object
      description: The milliseconds that each side has left.
      x-description-zh: 各方剩余的毫秒数。
      additionalProperties: {type: integer}
    Turn:
      type: object
      description: What the side to move may do.
      x-description-zh: 行棋方可以怎么走。
      required: [side, die, legal]
      properties:
        side: {type: string}
        die:
          type: [integer, 'null']
          description: The roll that it has been given, or null in a game without dice.
          x-description-zh: 它掷得的点数；没有骰子的棋种为 null。
        legal:
          type: array
          description: >-
            The legal moves. In Einstein chess and Xiangqi, a move's first two characters name the square that it
            leaves.
          x-description-zh: 合法着法。在爱恩斯坦棋和象棋中，着法的前两个字符是起点。
          items: {type: string}
    Frame:
      type: object
      description: A position with all that a page needs to show it, so that the page needs no rules of its own.
      x-description-zh: 一个局面及显示它所需的全部信息，网页因此无需自己实现规则。
      required: [position, next, clocks]
      properties:
        position: {type: string}
        check:
          type: string
          description: The square of the general, if the side to move is in check.
          x-description-zh: 行棋方被将军时，其将帅所在的位置。
        next:
          description: It is null once the position ends the game, and after the last move of a record file.
          x-description-zh: 局面已终局时，以及棋谱的最后一手之后，为 null。
          oneOf: [{$ref: '#/components/schemas/Turn'}, {type: 'null'}]
        clocks:
          description: >-
            The milliseconds that each side has left as the turn begins. The clock of `next.side` then runs, unless the
            match is paused or a `clock` message says otherwise. It is null in a record file.
          x-description-zh: 这一步开始时各方剩余的毫秒数。随后 `next.side` 一方开始计时，除非比赛暂停或 `clock` 消息另有说明。棋谱中为 null。
          oneOf: [{$ref: '#/components/schemas/Clocks'}, {type: 'null'}]
    Move:
      type: object
      description: With `positions=true`, it also has the fields of the [Frame](#Frame) after it.
      x-description-zh: 给出 `positions=true` 时，还带有其后 [Frame](#Frame) 的字段。
      required: [ply, move, spent_ms, left_ms]
      properties:
        ply:
          type: integer
          description: The move's number, from 1, counting both sides' moves.
          x-description-zh: 第几手，从 1 起算，双方合计。
        side:
          type: string
          description: Who played it. The moves of a take-back lack this and `turn`.
          x-description-zh: 走这一手的一方。悔掉的着法没有此字段和 `turn`。
        turn:
          type: integer
          description: It counts both sides' turns, from 1. The plies that one side makes in a row share a turn.
          x-description-zh: 第几步，从 1 起算，双方合计。一方连走的几手算同一步。
        move:
          type: string
          description: The move as a bot sends it, such as `b4c3`.
          x-description-zh: 着法，写法与程序发送的相同，如 `b4c3`。
        spent_ms:
          type: [integer, 'null']
          description: The time that was charged for it.
          x-description-zh: 这一手计入的用时。
        left_ms:
          type: [integer, 'null']
          description: The mover's time after it.
          x-description-zh: 走完后该方的剩余时间。
        die:
          type: [integer, 'null']
          description: The roll for this move, or null in a game without dice.
          x-description-zh: 这一手的骰子点数；没有骰子的棋种为 null。
        refund_ms:
          type: integer
          description: The time that was given back for a stall of the server.
          x-description-zh: 因服务器卡顿而退还的时间。
        info:
          type: object
          description: What the bot said about its move. It is hidden until the game has ended.
          x-description-zh: 程序随着法附上的信息，对局结束后才公开。
        position: {$ref: '#/components/schemas/Frame/properties/position'}
        check: {$ref: '#/components/schemas/Frame/properties/check'}
        next: {$ref: '#/components/schemas/Frame/properties/next'}
        clocks: {$ref: '#/components/schemas/Frame/properties/clocks'}
    Game:
      type: object
      description: >-
        Lists and streams leave out `moves`, `clock_notes` and `takeovers`. A game from a file has `record`, and null
        for what only a server knows. The sides have the names that `GET /rules` gives for the game, such as `red`
        and `blue` in Einstein chess.
      x-description-zh: 列表和直播流不含 `moves`、`clock_notes` 和 `takeovers`。来自棋谱的对局带有 `record`，只有服务器才知道的字段为 null。双方的名称见 `GET /rules`，例如爱恩斯坦棋为 `red` 和 `blue`。
      required: [id, match, event, number, rules, state, settings, started_at, ended_at, agents, players, start, winner,
        reason, position, dice]
      properties:
        id: {type: [integer, 'null']}
        match: {type: [integer, 'null']}
        event: {type: [integer, 'null']}
        number:
          type: integer
          description: Its number in the match.
          x-description-zh: 它是本场比赛的第几局。
        rules:
          type: string
          description: The name of [the game that is played](#listRules).
          x-description-zh: '[棋种](#listRules)的名称。'
        state: {type: string, examples: [setup, playing, paused, finished, void]}
        settings: {oneOf: [{$ref: '#/components/schemas/Settings'}, {type: 'null'}]}
        started_at: {type: [string, 'null'], format: date-time}
        ended_at: {type: [string, 'null'], format: date-time}
        agents:
          type: [object, 'null']
          description: The program with which each side began the game.
          x-description-zh: 各方开局时使用的程序。
          additionalProperties: {type: string}
        players:
          type: object
          description: The team that plays each side, as in `{"red":"Alpha","blue":"Beta"}`.
          x-description-zh: 各方对应的队伍，如 `{"red":"Alpha","blue":"Beta"}`。
          additionalProperties: {type: [string, 'null']}
        start:
          type: [string, 'null']
          description: The position before the first move.
          x-description-zh: 第一手之前的局面。
        winner:
          type: [string, 'null']
          description: A side, not a team's name.
          x-description-zh: 获胜的一方，不是队名。
        reason:
          type: [string, 'null']
          description: Why the game ended. Each game has reasons of its own, beside those that all share.
          x-description-zh: 对局结束的原因。除通用的原因外，各棋种还有自己的原因。
          examples: [corner, timeout, illegal_move, resigned, absent, crashed]
        position:
          type: [string, 'null']
          description: The final position.
          x-description-zh: 终局局面。
        dice:
          type: [object, 'null']
          description: What anyone needs to check the rolls. It is null in a game without dice.
          x-description-zh: 验证骰子所需的数据。没有骰子的棋种为 null。
          required: [commitment, nonces, seed]
          properties:
            commitment:
              type: string
              description: The server's commitment to the seed, made before the game.
              x-description-zh: 服务器在开局前对种子作出的承诺值。
            nonces:
              type: object
              description: What each side added to the seed. They are hidden until both sides have given theirs.
              x-description-zh: 各方提供的随机数，双方都提交之后才公开。
              additionalProperties: {type: string}
            seed:
              type: [string, 'null']
              description: It is null until the game has ended.
              x-description-zh: 对局结束前为 null。
        ready_ms:
          type: object
          description: The time that each side took to get ready.
          x-description-zh: 各方准备所用的时间。
          additionalProperties: {type: [integer, 'null']}
        placements:
          type: [object, 'null']
          description: How each side arranged its pieces. They are hidden until both sides have given theirs.
          x-description-zh: 各方的布阵，双方都提交之后才公开。
          additionalProperties: {type: [string, 'null']}
        detail:
          type: [string, 'null']
          description: More about how the game ended.
          x-description-zh: 关于对局如何结束的补充说明。
        detail_id: {$ref: '#/components/schemas/SentenceId'}
        detail_args: {$ref: '#/components/schemas/SentenceArgs'}
        initial:
          description: >-
            The position before the first move, with `positions=true` and on a stream. It is null until play begins.
          x-description-zh: 第一手之前的局面，在给出 `positions=true` 时和直播流中出现。开始行棋之前为 null。
          oneOf: [{$ref: '#/components/schemas/Frame'}, {type: 'null'}]
        moves:
          type: array
          description: The moves that stand.
          x-description-zh: 有效的着法。
          items: {$ref: '#/components/schemas/Move'}
        clock_notes:
          type: array
          description: What happened to the clocks, apart from moves.
          x-description-zh: 着法以外的计时记录。
          items:
            type: object
            required: [at, after_ply, kind, side, ms]
            properties:
              at: {type: string, format: date-time}
              after_ply:
                type: integer
                description: The moves played by then. For time that was given, only those that still stand.
                x-description-zh: 当时已走的手数。对于补时，只计未被撤回的着法。
              kind: {type: string, examples: [refund, time_given, paused, resumed, restart, screen_away, screen_back]}
              side: {type: [string, 'null']}
              ms: {type: integer}
        takeovers:
          type: array
          description: >-
            It gains an entry when a side logs in again with another `agent`, or an operator takes a person's seat.
            After a side's first 20 entries, one during which no move was played gives way to the next.
          x-description-zh: 一方以另一个 `agent` 重新登录，或操作员接替棋手的座位时，增加一条。一方满 20 条之后，期间没有走棋的那一条会被下一条取代。
          items:
            type: object
            required: [at, side, from_ply, agent]
            properties:
              at: {type: string, format: date-time}
              side: {type: string}
              from_ply:
                type: integer
                description: >-
                  That program made the side's moves from this ply on, until the next entry. With 0, it came before the
                  side was ready.
                x-description-zh: 从这一手起到下一条为止，该方的着法由此程序走出。0 表示在该方准备好之前就已更换。
              agent: {type: string}
        casual:
          type: boolean
          description: It is present only in casual play.
          x-description-zh: 只在休闲对弈中出现。
          const: true
        take_backs:
          type: array
          description: The moves that were taken back. It is present only in casual play and at a table.
          x-description-zh: 被撤回的着法。只在休闲对弈和对局台的对局中出现。
          items: {$ref: '#/components/schemas/TakeBack'}
        as_played:
          type: object
          description: The result of a game that was voided after its end.
          x-description-zh: 结束后才被作废的对局的原结果。
          required: [winner, reason]
          properties: {winner: {type: [string, 'null']}, reason: {type: string}}
        record:
          type: object
          description: What the record file says about the game.
          x-description-zh: 棋谱中记载的对局信息。
          required: [event, round, place, date]
          properties:
            event: {type: [string, 'null']}
            round: {type: [string, 'null']}
            place: {type: [string, 'null']}
            date: {type: [string, 'null']}
        warnings: {$ref: '#/components/schemas/RecordWarnings'}
    RecordWarnings:
      type: array
      description: >-
        What is doubtful in a record file that was read, such as a result that the moves contradict. It is left out if
        there is nothing, and an attachment has it only in the reply to the upload.
      x-description-zh: 棋谱中的可疑之处，例如结果与着法不符。没有时不出现；对于附件，它只出现在上传的响应中。
      items:
        type: object
        required: [message, id, args]
        properties:
          message: {type: string}
          id: {$ref: '#/components/schemas/SentenceId'}
          args: {$ref: '#/components/schemas/SentenceArgs'}
    Refusal:
      type: object
      description: A line from a bot that the server refused, and the error that it answered.
      x-description-zh: 程序发来而被服务器拒绝的一行消息，以及服务器回复的错误。
      required: [at, team, line, code, message]
      properties:
        at: {type: string, format: date-time}
        team: {type: string}
        line: {type: string}
        code: {type: string}
        message: {type: string}
        id: {$ref: '#/components/schemas/SentenceId'}
        args: {$ref: '#/components/schemas/SentenceArgs'}
    Announcement:
      type: object
      required: [id, at, event, event_name, text, by]
      properties:
        id: {type: integer}
        at: {type: string, format: date-time}
        event:
          type: [integer, 'null']
          description: The event that it is about, or null for the whole contest.
          x-description-zh: 所属的赛事，面向全部赛事时为 null。
        event_name: {type: [string, 'null']}
        text:
          type: string
          description: One line, of under 1,536 bytes.
          x-description-zh: 一行文字，少于 1,536 字节。
        by: {type: string}
    Ruling:
      type: object
      description: An entry in the log of rulings.
      x-description-zh: 裁判记录中的一条。
      required: [id, at, event, match, game, team, action, detail, why, by]
      properties:
        id: {type: integer}
        at: {type: string, format: date-time}
        event: {type: [integer, 'null']}
        match: {type: [integer, 'null']}
        game: {type: [integer, 'null']}
        team: {type: [string, 'null']}
        action:
          type: string
          description: >-
            A [ruling on a match](#rule), an action on an event, or one on a team: `new_token`, `rename`, or `import`
            for a changed school or seed.
          x-description-zh: '[对比赛的裁决](#rule)、对赛事的操作，或对队伍的操作：`new_token`、`rename`，以及表示学校或种子有变的 `import`。'
        detail: {type: string}
        detail_id: {$ref: '#/components/schemas/SentenceId'}
        detail_args: {$ref: '#/components/schemas/SentenceArgs'}
        why: {type: string}
        why_id: {$ref: '#/components/schemas/SentenceId'}
        why_args: {$ref: '#/components/schemas/SentenceArgs'}
        by:
          type: string
          description: >-
            The organiser's name, or `referee` for what the server decides by itself. That is `no_show` (a forfeit),
            `hold`, `suspend`, `undo`, `void` and `resume` in a suspended match, and `cancel` for practice that gives
            way.
          x-description-zh: 管理员的名称；服务器自行决定的为 `referee`，包括 `no_show`（判弃权）、`hold`、`suspend`、`undo`，暂缓比赛中的 `void` 和 `resume`，以及练习赛让路时的 `cancel`。
    Attachment:
      type: object
      description: A record file that goes with a result entered by hand.
      x-description-zh: 附在手工录入的比分上的棋谱。
      required: [id, at, event, match, rules, games]
      properties:
        id: {type: integer}
        at: {type: string, format: date-time}
        event: {type: [integer, 'null']}
        match: {type: integer}
        rules: {type: string}
        games:
          type: integer
          description: How many games the file holds.
          x-description-zh: 棋谱中的对局数。
        encoding:
          type: string
          description: >-
            The encoding of the uploaded file. Like `encoding_assumed`, it is only in the reply to the upload.
          x-description-zh: 上传文件的编码。它和 `encoding_assumed` 都只出现在上传的响应中。
        encoding_assumed: {$ref: '#/components/schemas/EncodingAssumed'}
        warnings: {$ref: '#/components/schemas/RecordWarnings'}
    Openings:
      type: object
      required: [id, rules, positions]
      properties:
        id: {type: integer}
        rules: {type: string}
        positions: {type: array, items: {type: string}}
    Stage:
      type: object
      description: One stage of an event. `docs/events.md` explains the formats.
      x-description-zh: 赛事的一个阶段。各赛制的说明见 `docs/events.md`。
      properties:
        format: {type: string, examples: [round_robin, single_elimination, double_elimination, swiss]}
        groups:
          type: integer
          description: >-
            The number of groups into which the teams are split. By default there is one, or in the format `groups` one
            for every six teams and at least two.
          x-description-zh: 分成的小组数。默认为一组；`groups` 赛制下每六队一组，至少两组。
        advance:
          type: [integer, 'null']
          description: >-
            How many teams of each group go on to the next stage. By default two do. With one group, half of the teams
            do, rounded down to 2, 4 or 8.
          x-description-zh: 每组晋级下一阶段的队数，默认为两队。只有一组时为半数，向下取到 2、4 或 8。
        cycles:
          type: integer
          description: How often each pair of teams meets in a round robin.
          x-description-zh: 循环赛的循环次数。
          default: 1
        rounds:
          type: [integer, 'null']
          description: The number of rounds in a Swiss, at most 100. By default it has as many as a knockout would need.
          x-description-zh: 瑞士制的轮数，最多 100。默认与淘汰赛所需的轮数相同。
        third_place:
          type: boolean
          description: Whether single elimination has a match for third place.
          x-description-zh: 单败淘汰赛是否设季军赛。
          default: false
        play_off:
          type: boolean
          description: Whether a tie for a place in the next stage is played off. If not, the better seed takes it.
          x-description-zh: 晋级名额出现并列时是否加赛。不加赛则种子靠前者晋级。
          default: true
        play_off_best_of:
          type: [integer, 'null']
          description: The games of a play-off, which then gets no extra games. By default it is a match like any other.
          x-description-zh: 加赛的局数，战平后不再加局。默认与正式比赛相同。
        play_off_clock_ms:
          type: [integer, 'null']
          description: Each side's time in a play-off. By default it is the stage's.
          x-description-zh: 加赛中每方的用时。默认与本阶段相同。
        play_off_by_lot:
          type: boolean
          description: Whether each play-off after the first is one game, with sides by lot.
          x-description-zh: 首次加赛后仍并列时，是否抽签定先后手、只下一局。
          default: false
        points:
          type: array
          description: The points for a win, a draw and a loss.
          x-description-zh: 胜、平、负的积分。
          items: {type: integer}
          default: [2, 1, 0]
        points_by:
          type: string
          description: Whether points are given for each match or for each game.
          x-description-zh: 按场还是按局计算积分。
          enum: [match, game]
          default: match
        tiebreaks:
          type: array
          description: >-
            The tie-breaks of a round robin or a Swiss, in order: any of `head_to_head`, `game_difference`, `wins`,
            `wins_played`, `buchholz`, `buchholz_cut1` and `sonneborn_berger`.
          x-description-zh: 循环赛或瑞士制的同分比较顺序，可选 `head_to_head`、`game_difference`、`wins`、`wins_played`、`buchholz`、`buchholz_cut1` 和 `sonneborn_berger`。
          items: {type: string}
        settings: {$ref: '#/components/schemas/Settings'}
    NewStage:
      type: object
      description: A stage, as a request defines it.
      x-description-zh: 在请求中定义的一个阶段。
      properties:
        format: {$ref: '#/components/schemas/Stage/properties/format'}
        groups: {$ref: '#/components/schemas/Stage/properties/groups'}
        advance: {$ref: '#/components/schemas/Stage/properties/advance'}
        cycles: {$ref: '#/components/schemas/Stage/properties/cycles'}
        rounds: {$ref: '#/components/schemas/Stage/properties/rounds'}
        third_place: {$ref: '#/components/schemas/Stage/properties/third_place'}
        play_off: {$ref: '#/components/schemas/Stage/properties/play_off'}
        play_off_best_of: {$ref: '#/components/schemas/Stage/properties/play_off_best_of'}
        play_off_clock_ms: {$ref: '#/components/schemas/Stage/properties/play_off_clock_ms'}
        play_off_by_lot: {$ref: '#/components/schemas/Stage/properties/play_off_by_lot'}
        play: {$ref: '#/components/schemas/Settings/properties/play'}
        game: {$ref: '#/components/schemas/Settings/properties/game'}
        points: {$ref: '#/components/schemas/Stage/properties/points'}
        points_by: {$ref: '#/components/schemas/Stage/properties/points_by'}
        tiebreaks: {$ref: '#/components/schemas/Stage/properties/tiebreaks'}
        settings: {$ref: '#/components/schemas/Stage/properties/settings'}
        rules: {$ref: '#/components/schemas/Settings/properties/rules'}
        position: {$ref: '#/components/schemas/Settings/properties/position'}
        best_of: {$ref: '#/components/schemas/Settings/properties/best_of'}
        play_all: {$ref: '#/components/schemas/Settings/properties/play_all'}
        deciders: {$ref: '#/components/schemas/Settings/properties/deciders'}
        clock_ms: {$ref: '#/components/schemas/Settings/properties/clock_ms'}
        increment_ms: {$ref: '#/components/schemas/Settings/properties/increment_ms'}
        grace_ms: {$ref: '#/components/schemas/Settings/properties/grace_ms'}
        no_show_ms: {$ref: '#/components/schemas/Settings/properties/no_show_ms'}
        no_show: {$ref: '#/components/schemas/Settings/properties/no_show'}
        illegal: {$ref: '#/components/schemas/Settings/properties/illegal'}
        on_crash: {$ref: '#/components/schemas/Settings/properties/on_crash'}
        pace_ms: {$ref: '#/components/schemas/Settings/properties/pace_ms'}
        opening_book: {$ref: '#/components/schemas/Settings/properties/opening_book'}
        repetitions: {$ref: '#/components/schemas/Settings/properties/repetitions'}
        move_limit: {$ref: '#/components/schemas/Settings/properties/move_limit'}
        size: {$ref: '#/components/schemas/Settings/properties/size'}
        practice: {$ref: '#/components/schemas/Settings/properties/practice'}
    Standing:
      type: object
      description: >-
        A row of the standings. In an [Event](#Event) it has the overall rank, and the figures of the last stage that
        the team reached. In a [Table](#Table) it has the rank in that group. A team that left the draft has no row.
      x-description-zh: 排名中的一行。在 [Event](#Event) 中为总名次及该队所到最后阶段的成绩，在 [Table](#Table) 中为组内名次。开赛前就离开的队伍没有这一行。
      required: [rank, team, school, status, stage, group, points, won, drawn, lost, games_won, games_lost, advances,
        tiebreaks]
      properties:
        rank: {type: integer}
        team: {type: string}
        school: {type: [string, 'null']}
        status: {type: string, examples: [active, withdrawn, disqualified]}
        stage: {type: integer}
        group: {type: integer}
        points: {type: integer}
        won:
          type: integer
          description: Matches won.
          x-description-zh: 获胜的场数。
        drawn: {type: integer}
        lost: {type: integer}
        games_won: {type: integer}
        games_lost: {type: integer}
        advances: {type: boolean}
        tiebreaks:
          type: object
          description: They are in the order in which they apply, followed by `play_off` if the group had one.
          x-description-zh: 按使用顺序排列；该组有加赛时，最后是 `play_off`。
          additionalProperties: {type: integer}
        reached:
          type: [object, 'null']
          description: In a knockout, the last match that the team came to, play-offs aside. Otherwise it is null.
          x-description-zh: 在淘汰赛中，为该队打到的最后一场比赛（不含加赛）；其他赛制为 null。
          required: [text, title, outcome]
          properties:
            text: {type: string, examples: ['semi-final: lost']}
            title: {$ref: '#/components/schemas/Title'}
            outcome:
              type: string
              description: It is `unopposed` if no other team came through to the match.
              x-description-zh: 没有其他队伍进入该场比赛时为 `unopposed`。
              examples: [won, lost, open, unopposed]
        stages:
          type: array
          description: The team's rank in its group and its record, in each stage that it reached. Only an Event has it.
          x-description-zh: 该队在所到各阶段的组内名次和成绩。只有 Event 中有此字段。
          items:
            type: object
            required: [rank, stage, group, points, won, drawn, lost, games_won, games_lost]
            properties:
              rank: {type: integer}
              stage: {type: integer}
              group: {type: integer}
              points: {type: integer}
              won: {type: integer}
              drawn: {type: integer}
              lost: {type: integer}
              games_won: {type: integer}
              games_lost: {type: integer}
        lead:
          type: [object, 'null']
          description: What separates this row from the next. It is null in the last row.
          x-description-zh: 本行与下一行的名次由什么决定。最后一行为 null。
          required: [text, by, figures, among, play_off_round]
          properties:
            text: {type: string, examples: ['ahead on game_difference, 5 to 3']}
            by:
              type: string
              description: >-
                The first thing in which the two differ, which may be the name of a tie-break. `disqualified` and
                `annulled` are said of the next team. The two share a rank if it is `level`, `play_off_open`, or `seed`,
                which means that only this team advances, as the better seed.
              x-description-zh: 两队第一项不同之处，也可能是某项小分的名称。`disqualified` 和 `annulled` 指下一队。为 `level`、`play_off_open` 或 `seed` 时两队名次并列，其中 `seed` 表示本队凭种子顺位晋级。
              examples: [stage, group_place, reached, points, head_to_head, play_off_wins, play_off_game_difference,
                disqualified, annulled, level, play_off_open, seed]
            figures:
              type: [array, 'null']
              description: What was compared, for this team and for the next, if that is a number.
              x-description-zh: 所比较的是数值时，为本队和下一队的数值。
              items: {type: integer}
            among:
              type: [integer, 'null']
              description: How many level teams the tie-break or the play-off compared.
              x-description-zh: 该项小分或加赛涉及的并列队伍数。
            play_off_round: {type: [integer, 'null']}
    Rating:
      type: object
      description: A row of a ladder or a sequential test. Its counts are of all the team's versions.
      x-description-zh: 天梯赛或序贯检验排名中的一行。各项计数包含该队的所有版本。
      required: [rank, team, school, status, points, elo, elo_low, elo_high, games, wins, draws, losses, lost_on_time,
        tiebreaks, history]
      properties:
        rank: {type: integer}
        team: {type: string}
        school: {type: [string, 'null']}
        status: {type: string}
        points: {type: integer}
        elo:
          type: [number, 'null']
          description: The rating of the version that gives the rank. It is null without games.
          x-description-zh: 决定名次的版本的等级分。没有对局时为 null。
        elo_low:
          type: [number, 'null']
          description: With `elo_high`, the 95% interval.
          x-description-zh: 与 `elo_high` 构成 95% 区间。
        elo_high: {type: [number, 'null']}
        games: {type: integer}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        lost_on_time:
          type: integer
          description: It includes the games lost as `absent`.
          x-description-zh: 包含因 `absent` 判负的对局。
        provisional:
          type: boolean
          description: Whether the version that gives the rank is provisional.
          x-description-zh: 决定名次的版本是否为暂定。
        tiebreaks: {type: object, additionalProperties: {type: integer}}
        history:
          type: array
          description: >-
            One entry for each version, with the one that played last at the end. A game counts for the version that
            began it.
          x-description-zh: 每个版本一条，最近出场的在最后。对局记在开局时的版本名下。
          items:
            type: object
            required: [agent, elo, elo_low, elo_high, games, wins, draws, losses, lost_on_time, first_at, last_at]
            properties:
              agent:
                type: [string, 'null']
                description: It is null for the older versions that are rated as one.
                x-description-zh: 合并计算的更早版本为 null。
              elo: {type: [number, 'null']}
              elo_low: {type: [number, 'null']}
              elo_high: {type: [number, 'null']}
              games: {type: integer}
              wins: {type: integer}
              draws: {type: integer}
              losses: {type: integer}
              lost_on_time: {type: integer}
              first_at: {type: [string, 'null'], format: date-time}
              last_at: {type: [string, 'null'], format: date-time}
              provisional:
                type: boolean
                description: Whether it has fewer games than `min_games`, in a ladder whose `ranking` is `proved`.
                x-description-zh: 在 `ranking` 为 `proved` 的天梯赛中，其对局数是否少于 `min_games`。
              ranked:
                type: boolean
                description: Whether it is the version that gives the team's rank.
                x-description-zh: 是否为决定该队名次的版本。
    TeamChallenge:
      type: object
      description: One team's request for a practice match against another.
      x-description-zh: 一支队伍向另一支队伍提出的约战。
      required: [from, to, settings, expires_at, match]
      properties:
        from: {type: string}
        to: {type: string}
        settings: {$ref: '#/components/schemas/Settings'}
        expires_at: {type: string, format: date-time}
        match:
          type: [integer, 'null']
          description: The match that was made, or null until the other team asks too.
          x-description-zh: 所创建的比赛；对方同意之前为 null。
    Sprt:
      type: object
      description: The state of a sequential test. Wins and losses are those of the first team.
      x-description-zh: 序贯检验的状态。胜负均就第一支队伍而言。
      required: [elo, elo_low, elo_high, games, wins, draws, losses, elo0, elo1, alpha, beta, llr, llr_low, llr_high,
        verdict, verdict_after]
      properties:
        elo:
          type: [number, 'null']
          description: The estimated lead.
          x-description-zh: 估计的领先幅度。
        elo_low:
          type: [number, 'null']
          description: With `elo_high`, the 95% interval.
          x-description-zh: 与 `elo_high` 构成 95% 区间。
        elo_high: {type: [number, 'null']}
        luck_removed:
          type: [object, 'null']
          description: The same three without the luck of the dice, if the test goes by that.
          x-description-zh: 扣除骰子运气后的上述三项；检验不扣除运气时为 null。
          required: [elo, elo_low, elo_high]
          properties:
            elo: {type: [number, 'null']}
            elo_low: {type: [number, 'null']}
            elo_high: {type: [number, 'null']}
        games: {type: integer}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        elo0: {type: number}
        elo1: {type: number}
        alpha: {type: number}
        beta: {type: number}
        llr:
          type: [number, 'null']
          description: The log-likelihood ratio. The test fails at `llr_low`, and passes at `llr_high`.
          x-description-zh: 对数似然比。降至 `llr_low` 为未通过，升至 `llr_high` 为通过。
        llr_low: {type: number}
        llr_high: {type: number}
        verdict:
          type: [string, 'null']
          description: '`elo1` if the test passed, and `elo0` if it failed.'
          x-description-zh: 通过为 `elo1`，未通过为 `elo0`。
          enum: [elo0, elo1, null]
        verdict_after:
          type: [integer, 'null']
          description: The number of games after which the verdict came.
          x-description-zh: 得出结论时的对局数。
    AnalysisRequest:
      type: object
      properties:
        quick:
          type: boolean
          description: For organisers only. Asks for a small search, which is enough to measure luck. A game keeps its first report.
          x-description-zh: 仅限管理员。只做少量搜索，足以估计运气。每局只保留第一份分析。
    Mistake:
      type: object
      required: [game, rules, side, team, opponent, ply, position, die, move, best, reason, loss]
      properties:
        game: {type: integer}
        rules: {type: string}
        side: {type: string}
        team: {type: string}
        opponent: {type: string}
        ply: {type: integer}
        position:
          type: string
          description: The position before the move.
          x-description-zh: 走这一手之前的局面。
        die: {type: [integer, 'null']}
        move: {type: [string, 'null']}
        best: {type: [string, 'null']}
        reason:
          type: [string, 'null']
          description: Set instead of `move` and `best` where the side lost by an illegal move, on time or by a crash.
          x-description-zh: 该方因非法着法、超时或崩溃判负时给出，此时没有 `move` 和 `best`。
          examples: [illegal_move, timeout, crashed]
        loss:
          type: number
          description: The chance to win that was given away. It is 1 where there is a `reason`.
          x-description-zh: 损失的胜率。有 `reason` 时为 1。
    GameAnalysis:
      type: object
      description: All figures but a Xiangqi `score` are chances to win, from 0 to 1.
      x-description-zh: 除象棋的 `score` 外，所有数值都是 0 至 1 的胜率。
      required: [state, analysis]
      properties:
        state: {type: string, examples: [none, waiting, done, 'off']}
        analysis:
          type: [object, 'null']
          required: [game, engine, nodes, moves, loss, luck]
          properties:
            game: {type: [integer, 'null']}
            engine: {type: string}
            nodes:
              type: integer
              description: The limit of each search.
              x-description-zh: 每次搜索的节点数上限。
            moves:
              type: array
              items:
                type: object
                required: [ply, side, score, red_chance, best, loss, verdict]
                properties:
                  ply: {type: integer}
                  side: {type: string}
                  score:
                    type: [number, 'null']
                    description: The move's value for the mover.
                    x-description-zh: 这一手对行棋方的价值。
                  red_chance:
                    type: number
                    description: The same, as red's chance to win.
                    x-description-zh: 同一数值，换算为红方的胜率。
                  best: {type: string}
                  loss:
                    type: number
                    description: The best move's value, less that of the move played.
                    x-description-zh: 最佳着法的价值减去实际着法的价值。
                  verdict:
                    type: [string, 'null']
                    description: '`inaccuracy`, `mistake` or `blunder`, for a loss of at least 0.05, 0.1 or 0.2.'
                    x-description-zh: 损失达到 0.05、0.1、0.2 时，分别为 `inaccuracy`（缓着）、`mistake`（错着）、`blunder`（败着）。
                  luck:
                    type: number
                    description: >-
                      The best move's value under the die that was rolled, less the mean of that over all six dice.
                    x-description-zh: 实际点数下最佳着法的价值，减去六种点数下该价值的平均值。
            loss:
              type: object
              description: Each side's total.
              x-description-zh: 各方的合计。
              additionalProperties: {type: number}
            luck:
              type: [object, 'null']
              description: Each side's total, or null in a game without dice.
              x-description-zh: 各方的合计；没有骰子的棋种为 null。
              additionalProperties: {type: number}
    MatchAnalysis:
      type: object
      required: [state, games, analysed, adjusted_score]
      properties:
        state: {type: string, examples: [none, waiting, done, 'off']}
        games: {type: integer}
        analysed: {type: integer}
        adjusted_score:
          type: [array, 'null']
          description: >-
            For `a` and for `b`: the games won, less the team's own luck and plus its opponent's. The real score alone
            decides.
          x-description-zh: '`a` 队和 `b` 队的胜局数，减去本方运气，加上对方运气。胜负以实际比分为准。'
          items: {type: number}
    EventWarnings:
      type: array
      description: >-
        What the organiser should know before the start: that the rounds of a Swiss can force a rematch. It is empty
        unless the event is a draft.
      x-description-zh: 开赛前应提醒组织者的事项，即瑞士制的轮数可能导致重复对阵。赛事不是草案时为空。
      items:
        type: object
        required: [message, id, args]
        properties:
          message: {type: string}
          id: {$ref: '#/components/schemas/SentenceId'}
          args: {$ref: '#/components/schemas/SentenceArgs'}
    Event:
      type: object
      description: >-
        Lists leave out `teams`, `entries`, `estimate`, `awaiting_release`, `next_round`, `suspended`, `warnings`,
        `standings` and `matches`. A ladder or a sequential test has its own options, empty `stages` and a null `estimate`.
      x-description-zh: 列表中不含 `teams`、`entries`、`estimate`、`awaiting_release`、`next_round`、`suspended`、`warnings`、`standings` 和 `matches`。天梯赛和序贯检验有各自的选项，`stages` 为空，`estimate` 为 null。
      required: [id, name, format, state, rules, settings, created_at, started_at, ended_at, stages]
      properties:
        id: {type: integer}
        name: {type: string}
        format: {type: string}
        state: {type: string, examples: [draft, running, paused, finished, cancelled]}
        rules:
          type: string
          description: The name of [the game that is played](#listRules).
          x-description-zh: '[棋种](#listRules)的名称。'
        play: {$ref: '#/components/schemas/Settings/properties/play'}
        game: {$ref: '#/components/schemas/Settings/properties/game'}
        settings:
          $ref: '#/components/schemas/Settings'
          description: Those of the first stage.
          x-description-zh: 第一阶段的比赛设置。
        created_at: {type: string, format: date-time}
        started_at: {type: [string, 'null'], format: date-time}
        ended_at: {type: [string, 'null'], format: date-time}
        stages: {type: array, items: {$ref: '#/components/schemas/Stage'}}
        draw:
          type: string
          description: '`random` shuffles the teams.'
          x-description-zh: '`random` 表示随机抽签。'
          enum: [seeded, random]
          default: seeded
        draw_seed:
          type: [integer, 'null']
          description: The same seed and teams give the same random draw. Giving one implies `random`.
          x-description-zh: 随机种子和队伍相同时，抽签结果相同。给出它即表示 `random`。
        lot_seed:
          type: [integer, 'null']
          description: >-
            The number from which the sides of a play-off by lot follow. The server chooses one if it is needed.
          x-description-zh: 加赛抽签所用的随机数，需要时由服务器生成。
        kept_seeds:
          type: integer
          description: This many top seeds stay out of a random draw.
          x-description-zh: 不参加抽签的种子队数。
          default: 0
        release:
          type: string
          description: With `hand`, each round after the first waits to be [released](#releaseRound).
          x-description-zh: 为 `hand` 时，第一轮之后的每一轮都要[手动开始](#releaseRound)。
          enum: [auto, hand]
          default: auto
        prizes:
          type: integer
          description: Ties for this many top places of the last stage are played off.
          x-description-zh: 最后阶段的前这么多名出现并列时进行加赛。
          default: 0
        first_table:
          type: [integer, 'null']
          description: The matches of each round take the tables from this number on, and each group keeps its own.
          x-description-zh: 每轮比赛从这个台号起依次排台，各小组使用固定的台。
        tiers:
          type: array
          description: >-
            Up to 8 classes of prizes, from the top. Each has a `percent` of all entrants, with at most two decimals, or
            a `count`.
          x-description-zh: 等级奖，从高到低最多 8 档。每档给出占参赛队的 `percent`（最多两位小数）或名额 `count`。
          items:
            type: object
            required: [name]
            properties:
              name: {type: string}
              percent: {type: number}
              count: {type: integer}
        one_trophy_per_school:
          type: boolean
          description: Whether a school's second trophy passes down to the next team.
          x-description-zh: 是否每校限得一座奖杯，其余依次递补。
          default: false
        order_wait_ms:
          type: integer
          description: >-
            The longest that a team stands idle to play its rounds in order. With 0, any two free teams start their
            match, as they do in an event that was created before this option.
          x-description-zh: 为了按轮次顺序比赛，一支队伍最多空等多久。为 0 时，任意两支空闲的队伍即可开赛；此选项出现之前创建的赛事也是如此。
          default: 600000
        on_withdrawal:
          type: string
          description: With `annul`, the results of a team that leaves no longer count.
          x-description-zh: 为 `annul` 时，离开的队伍此前的成绩作废。
          enum: [keep, annul]
          default: keep
        open:
          type: boolean
          description: >-
            In a ladder, whether teams that are added later join by themselves. By default they do if no `teams` are
            named.
          x-description-zh: 天梯赛中，之后添加的队伍是否自动加入。未给出 `teams` 时默认为是。
        rest_ms:
          type: integer
          description: In a ladder, the least time between the starts of a team's matches.
          x-description-zh: 天梯赛中，一支队伍两场比赛开始之间的最短间隔。
          default: 1000
        ranking:
          type: string
          description: >-
            How a ladder ranks its teams. With `proved`, it goes by the highest `elo_low` among a team's versions that
            are not provisional, and teams that have no such version come after. With `latest`, it goes by the `elo` of
            the version that played last, as does a ladder that was created before this option.
          x-description-zh: 天梯赛的排名方式。`proved` 按各队非暂定版本中最高的 `elo_low` 排名，没有这种版本的队伍排在其后。`latest` 按最近出场的版本的 `elo` 排名，此选项出现之前创建的天梯赛也是如此。
          enum: [proved, latest]
          default: proved
        min_games:
          type: integer
          description: In a ladder whose `ranking` is `proved`, a version with fewer games is provisional.
          x-description-zh: 在 `ranking` 为 `proved` 的天梯赛中，对局少于此数的版本为暂定。
          default: 20
        finishes_at:
          type: [string, 'null']
          description: >-
            When a ladder finishes by itself: a date with its zone, such as `2026-05-16T18:00:00+08:00`, or null for
            never. A request may not give one that has passed.
          x-description-zh: 天梯赛自动结束的时间，须带时区，如 `2026-05-16T18:00:00+08:00`；null 表示不自动结束。请求中不能给出已过去的时间。
          format: date-time
        elo0:
          type: number
          description: The smaller of the two leads, in Elo, that a sequential test chooses between.
          x-description-zh: 序贯检验所比较的两个领先幅度中较小的一个，单位为等级分。
          default: 0
        elo1:
          type: number
          description: The greater of those leads.
          x-description-zh: 其中较大的一个。
          default: 20
        alpha:
          type: number
          description: The chance that the test passes when the true lead is `elo0`.
          x-description-zh: 真实领先幅度为 `elo0` 时，检验却通过的概率。
          default: 0.05
        beta:
          type: number
          description: The chance that the test fails when the true lead is `elo1`.
          x-description-zh: 真实领先幅度为 `elo1` 时，检验却未通过的概率。
          default: 0.05
        luck:
          type: string
          description: >-
            With `remove`, a sequential test goes by the results less what the dice gave. It becomes `keep` in a game
            without dice, and on a server without analysis.
          x-description-zh: 为 `remove` 时，序贯检验以扣除骰子运气后的结果为准。没有骰子的棋种，或服务器不做分析时，会变为 `keep`。
          enum: [remove, keep]
          default: remove
        max_games:
          type: [integer, 'null']
          description: A sequential test ends without a verdict after this many games.
          x-description-zh: 序贯检验下满这么多局仍无结论即结束。
        sprt: {$ref: '#/components/schemas/Sprt'}
        teams: {type: array, items: {type: string}}
        entries:
          type: array
          description: The teams, in seed order.
          x-description-zh: 参赛队伍，按种子顺序排列。
          items:
            type: object
            required: [team, status, school_number, late, left_in, annulled, final_rank]
            properties:
              team: {type: string}
              status: {type: string}
              placed_group:
                type: [integer, 'null']
                description: The group, from 1, in which the organiser [put](#placeTeams) it.
                x-description-zh: 组织者为其[指定](#placeTeams)的小组，从 1 起。
              placed_position:
                type: [integer, 'null']
                description: Its place among the teams that were put there.
                x-description-zh: 它在该组指定队伍中的次序。
              school_number:
                type: [integer, 'null']
                description: It is shared by the teams that the draw keeps apart.
                x-description-zh: 抽签时需要回避的队伍，此编号相同。
              late: {type: boolean}
              left_in:
                type: [integer, 'null']
                description: The stage in which the team left, or 0 for the draft.
                x-description-zh: 该队离开时的阶段；开赛前离开为 0。
              annulled: {type: boolean}
              final_rank:
                type: [integer, 'null']
                description: It is stored when the event finishes, and `arbiter verify` compares it with the results.
                x-description-zh: 赛事结束时保存，`arbiter verify` 会将它与赛果核对。
        warnings: {$ref: '#/components/schemas/EventWarnings'}
        awaiting_release: {type: boolean}
        next_round:
          type: [object, 'null']
          description: >-
            The round that waits to be released. Rounds count from 1 in each stage, in the order of play. Round 1 of a
            losers' bracket is released with round 2 of the main one, and play-offs go on counting after the last round.
          x-description-zh: 等待开始的轮次。每个阶段的轮次按进行顺序从 1 起算。败者组第 1 轮与胜者组第 2 轮一同开始，加赛接在最后一轮之后继续计数。
          required: [stage, round]
          properties: {stage: {type: integer}, round: {type: integer}}
        suspended:
          type: array
          description: The ids of the matches that count for nothing until an earlier result is known again.
          x-description-zh: 暂缓的比赛的编号。此前的结果重新确定之前，它们不计成绩。
          items: {type: integer}
        estimate:
          type: [object, 'null']
          description: How long the remaining rounds may take.
          x-description-zh: 余下各轮的预计用时。
          required: [typical_ms, worst_ms]
          properties: {typical_ms: {type: integer}, worst_ms: {type: integer}}
        standings:
          type: array
          items: {oneOf: [{$ref: '#/components/schemas/Standing'}, {$ref: '#/components/schemas/Rating'}]}
        matches:
          type: array
          description: The latest 1,000. The [list of matches](#listMatches) has them all.
          x-description-zh: 最近的 1,000 场。全部比赛见[比赛列表](#listMatches)。
          items: {$ref: '#/components/schemas/Match'}
    Fixture:
      type: object
      description: >-
        A pairing in a table, whether or not its match exists yet. `match`, `score` and `winner` are null until there is
        one, and a bye has no `score`.
      x-description-zh: 成绩表中的一组对阵，其比赛可能尚未创建。`match`、`score` 和 `winner` 产生之前为 null，轮空没有 `score`。
      required: [bracket, round, number, place, if_needed, state, a, b, from, match, score, draws, forfeit, winner]
      properties:
        bracket: {type: string, examples: [main, losers, final, third_place, play_off]}
        round: {type: integer}
        number: {type: integer}
        wave:
          type: integer
          description: >-
            Fixtures of one stage with the same `wave` are played and released together. It is the `round` of an
            event's `next_round`.
          x-description-zh: 同一阶段中 `wave` 相同的对阵同时进行、一起开始。赛事的 `next_round` 中的 `round` 就是它。
        title: {$ref: '#/components/schemas/Title'}
        starts_at:
          type: [string, 'null']
          description: The start time of its round, if that has one. It is never before an earlier round's.
          x-description-zh: 所在轮次的开始时间，不会早于此前的轮次。
          format: date-time
        table:
          type: [integer, 'null']
          description: The number of its table in the hall.
          x-description-zh: 它在赛场中的台号。
        place:
          type: [integer, 'null']
          description: The place that a play-off is for.
          x-description-zh: 加赛所争夺的名次。
        if_needed:
          type: boolean
          description: It marks a grand final's second match while the first is open.
          x-description-zh: 总决赛第一场未结束时，用来标记其第二场。
        state:
          type: string
          description: >-
            It is `pending` until its teams are known, and `ready` until its match is created. It is `open` while that
            match waits or is played, and `empty` if nobody is left to play it.
          x-description-zh: 对阵双方确定之前为 `pending`，比赛创建之前为 `ready`，比赛等待或进行期间为 `open`，没有队伍可参赛时为 `empty`。
          examples: [pending, ready, open, finished, empty]
        a:
          type: [string, 'null']
          description: Like `b`, it is null if the team is not yet known, or in a bye.
          x-description-zh: 与 `b` 一样，队伍待定或轮空时为 null。
        b: {type: [string, 'null']}
        from:
          type: array
          description: >-
            Where `a` and `b` come from: the draw, a place in a group, or the winner or loser of another fixture.
          x-description-zh: '`a` 和 `b` 的来源：抽签、小组名次，或另一组对阵的胜者、负者。'
          items:
            type: object
            required: [kind, empty]
            properties:
              kind: {type: string, examples: [draw, group, winner, loser]}
              empty:
                type: boolean
                description: No team will come from there, so the other has a bye.
                x-description-zh: 该来源不会产生队伍，因此另一方轮空。
              stage:
                type: integer
                description: The stage before, which has `groups` groups.
                x-description-zh: 上一阶段，该阶段共有 `groups` 个小组。
              groups: {type: integer}
              group:
                type: integer
                description: With `place`, it refers to the stage before.
                x-description-zh: 它和 `place` 都指上一阶段。
              place: {type: integer}
              fixture:
                type: integer
                description: An index into the same table's `fixtures`.
                x-description-zh: 同一成绩表中 `fixtures` 的下标。
              bracket: {type: string}
              round: {type: integer}
              number: {type: integer}
        match: {type: [integer, 'null']}
        score: {type: [array, 'null'], items: {type: integer}}
        draws:
          type: integer
          description: The number of drawn games.
          x-description-zh: 和局数。
        forfeit: {type: boolean}
        marks:
          type: array
          description: >-
            Why the result is not simply as played. It is `awarded` after an `award`, or after a `result` for a match
            that had games on this server. It is `corrected` if the match had finished with another score before.
            `seed` means that a level knockout match went to the better seed, and `annulled` that one team's results
            were annulled. In a Swiss such a match also `counts_as_forfeit` by that team.
          x-description-zh: 赛果不是单纯由对局决定的原因。`awarded` 表示经 `award` 判定，或对已在本服务器上对局的比赛录入了 `result`；`corrected` 表示比赛此前曾以另一比分结束；`seed` 表示淘汰赛战平，种子顺位靠前者胜；`annulled` 表示其中一队的成绩已作废，瑞士制中这样的比赛另有 `counts_as_forfeit`，即按该队弃权计。
          items: {type: string, examples: [forfeit, awarded, corrected, seed, annulled, counts_as_forfeit]}
        corrected_from:
          type: [array, 'null']
          description: The score before the last correction.
          x-description-zh: 最近一次更正之前的比分。
          items: {type: integer}
        winner:
          type: [string, 'null']
          description: A team's name.
          x-description-zh: 队伍名称。
    Table:
      type: object
      description: One group of one stage.
      x-description-zh: 某一阶段的一个小组。
      required: [stage, group, format, knockout, finished, standings, fixtures]
      properties:
        stage: {type: integer}
        group: {type: integer}
        format: {type: string}
        knockout: {type: boolean}
        finished: {type: boolean}
        standings: {type: array, items: {$ref: '#/components/schemas/Standing'}}
        fixtures: {type: array, items: {$ref: '#/components/schemas/Fixture'}}
    Prize:
      type: object
      required: [rank, team, school, trophy, tier]
      properties:
        rank: {type: integer}
        team: {type: string}
        school: {type: [string, 'null']}
        trophy: {type: [integer, 'null'], minimum: 1, maximum: 3}
        tier: {type: [string, 'null']}
        kept:
          type: array
          items: {type: string}
          description: Only in the organisers' list. The team's cell in each of `columns`.
          x-description-zh: 仅见于管理员的名单。该队在 `columns` 各列中的内容。
    Prizes:
      type: object
      required: [items, final, tiers, ties, withheld]
      properties:
        items:
          type: array
          items: {$ref: '#/components/schemas/Prize'}
          description: Every team that started, best first.
          x-description-zh: 所有参赛队伍，按名次排列。
        final:
          type: boolean
          description: The event is finished. A correction or a play-off can still open it again.
          x-description-zh: 赛事已结束。更正结果或安排加赛仍会使它重新开始。
        columns:
          type: array
          items: {type: string}
          description: Only in the organisers' list. The headings of the kept columns.
          x-description-zh: 仅见于管理员的名单。各保留列的表头。
        tiers:
          type: array
          description: Each tier, and the last rank that it reaches.
          x-description-zh: 各奖级及其覆盖到的最后名次。
          items:
            type: object
            required: [name, last_rank]
            properties:
              name: {type: string}
              last_rank: {type: integer}
        ties: {type: array, items: {$ref: '#/components/schemas/PrizeTie'}}
        withheld:
          type: array
          description: Each prize that a team lacks though its place would give it. With `school`, another team of its school has a trophy.
          x-description-zh: 按名次应得却未授予的奖项。`school` 表示同校已有队伍获得奖杯。
          items:
            type: object
            required: [team, prize, cause]
            properties:
              team: {type: string}
              prize: {type: string, enum: [trophy, tier]}
              cause: {type: string, enum: [withdrawn, disqualified, no_win, school]}
    PrizeTie:
      type: object
      description: Teams of one rank, of which some would get less if they were ranked one after another.
      x-description-zh: 名次并列的队伍；若分出先后，其中有的队伍所获奖项会降低。
      required: [rank, for_trophy, for_tier, teams, play_off, play_off_prizes]
      properties:
        rank: {type: integer}
        for_trophy: {type: boolean}
        for_tier: {type: boolean}
        teams:
          type: array
          items: {$ref: '#/components/schemas/Prize'}
          description: With what they get as things stand.
          x-description-zh: 各队及其按目前名次所获的奖项。
        play_off:
          type: string
          enum: [possible, ordered, exhausted, earlier_stage, across_groups, too_wide]
          description: Whether a [play-off](#orderPlayOff) can settle it, has been ordered, or has failed to; or else why none can.
          x-description-zh: '[加赛](#orderPlayOff)能否决出名次、是否已安排、是否赛后仍然并列；或无法加赛的原因。'
        play_off_prizes:
          type: [integer, 'null']
          description: If a play-off is possible, the `prizes` with which to order it.
          x-description-zh: 可以加赛时，安排加赛应传入的 `prizes`。
    SchoolTotals:
      type: object
      required: [events, tiers, items]
      properties:
        events: {type: array, items: {type: integer}}
        tiers:
          type: array
          items: {type: string}
          description: The names of the tiers of those events.
          x-description-zh: 这些赛事的奖级名称。
        items:
          type: array
          items:
            type: object
            required: [school, entries, trophies, tiers]
            properties:
              school: {type: string}
              entries:
                type: integer
                description: A team counts once for each event that it started.
                x-description-zh: 一支队伍每参加一项赛事计一次。
              trophies:
                type: array
                items: {type: integer}
                description: How many first, second and third trophies.
                x-description-zh: 冠军、亚军、季军的数量。
              tiers:
                type: array
                items: {type: integer}
                description: How many of each tier, in the order of the names.
                x-description-zh: 各奖级的数量，顺序与名称一致。
    CertificateWording:
      type: object
      description: The site fills in places such as `{team}`, and prints the certificates.
      x-description-zh: 网站会填入 `{team}` 之类的占位符，并打印证书。
      required: [title, body, issuer, date, edited]
      properties:
        title: {type: string}
        body: {type: string}
        issuer: {type: string}
        date: {type: string}
        edited:
          type: array
          items: {type: string}
          description: The parts that do not have their usual text.
          x-description-zh: 不再是默认文字的部分。
    TakeBack:
      type: object
      description: Moves that were taken back, in a casual game or by a ruling at a table.
      x-description-zh: 休闲对局中的一次悔棋，或裁判在对局台的一次撤回。
      required: [game, at, ply, moves]
      properties:
        game: {type: integer}
        at: {type: string, format: date-time}
        ply:
          type: integer
          description: How many moves stood afterwards.
          x-description-zh: 悔棋之后剩下的手数。
        moves: {type: array, items: {$ref: '#/components/schemas/Move'}}
    PlayTerms:
      type: object
      required: [enabled, hints_in_events, most_games, idle_ms, hints, engines, teams]
      properties:
        enabled:
          type: boolean
          description: Whether casual play is on. Switching it off ends every casual game.
          x-description-zh: 休闲对弈是否开启。关闭时会结束所有休闲对局。
        hints_in_events:
          type: boolean
          description: Whether hints stay on while an event is running or paused.
          x-description-zh: 赛事进行或暂停期间是否仍提供提示。
        most_games:
          type: integer
          description: The most casual games at once.
          x-description-zh: 同时进行的休闲对局数上限。
        idle_ms:
          type: integer
          description: A game without a move for this long is void.
          x-description-zh: 这么长时间无人走棋的对局作废。
        hints:
          type: boolean
          description: Whether hints are on now.
          x-description-zh: 目前是否提供提示。
        engines:
          type: array
          description: The house engines that can be played.
          x-description-zh: 可以对弈的内置引擎。
          items: {type: string}
        teams:
          type: array
          description: The teams whose bots can be played.
          x-description-zh: 可以挑战其程序的队伍。
          items: {type: string}
    PlayState:
      type: object
      description: A match in which a person plays, as the caller sees it.
      x-description-zh: 调用者所看到的一场有人参与的比赛。
      required: [id, version, you, people, invited, offer, rematch, clock]
      properties:
        id:
          type: [integer, 'null']
          description: The match's id. At a team's seat it is that of the latest match, or null.
          x-description-zh: 比赛编号。对队伍的座位，是最近一场比赛的编号，或为 null。
        version:
          type: integer
          description: Pass it as `since` to learn only of changes. It is 0 once the match is over.
          x-description-zh: 把它作为 `since` 传入，就只获取变化。比赛结束后为 0。
        you:
          type: array
          description: The sides that the caller's secret holds.
          x-description-zh: 调用者的密钥所执的各方。
          items: {type: string, enum: [a, b]}
        people:
          type: array
          description: The sides that people play.
          x-description-zh: 由人执棋的各方。
          items: {type: string, enum: [a, b]}
        invited:
          type: [string, 'null']
          description: The side that waits for a friend to join.
          x-description-zh: 等待好友入座的一方。
          enum: [a, b, null]
        offer:
          type: [object, 'null']
          description: An offer that waits for an answer.
          x-description-zh: 等待答复的请求。
          required: [action, by]
          properties: {action: {type: string, examples: [take_back, draw]}, by: {type: string, enum: [a, b]}}
        rematch:
          type: [integer, 'null']
          description: The id of the rematch.
          x-description-zh: 再来一局的比赛编号。
        rematch_state:
          type: [string, 'null']
          description: The state of that match. It is `paused` until the friend joins, and `cancelled` if declined.
          x-description-zh: 该场比赛的状态。好友入座前为 `paused`，被拒绝后为 `cancelled`。
        idle:
          type: [object, 'null']
          description: A casual match is void once nothing has happened for `limit_ms`, of which `left_ms` are left.
          x-description-zh: 休闲对局连续 `limit_ms` 没有动静即作废，`left_ms` 是剩余的时间。
          required: [limit_ms, left_ms]
          properties: {limit_ms: {type: integer}, left_ms: {type: integer}}
        clock: {oneOf: [{$ref: '#/components/schemas/LiveClock'}, {type: 'null'}]}
        match: {oneOf: [{$ref: '#/components/schemas/Match'}, {type: 'null'}]}
        game:
          description: The game, with its positions.
          x-description-zh: 对局，含各手的局面。
          oneOf: [{$ref: '#/components/schemas/Game'}, {type: 'null'}]
        table:
          type: object
          description: It is present only at a table for two operators.
          x-description-zh: 只在操作员对局台出现。
          required: [closing_move]
          properties:
            closing_move:
              type: [string, 'null']
              description: A move that will end the game. It waits for `confirm`, with both clocks stopped.
              x-description-zh: 将结束本局的着法。它等待 `confirm`，其间双方停表。
        team: {type: string}
        team_id: {type: integer}
        allowance_ms: {$ref: '#/components/schemas/TeamSeat/properties/allowance_ms'}
        secret:
          type: string
          description: It holds the seat, and is only in the reply that gives the seat.
          x-description-zh: 座位的密钥，只出现在给出座位的那次响应中。
        invitation:
          type: string
          description: The secret with which one friend can `join`.
          x-description-zh: 供一位好友 `join` 的密钥。
    PlayAction:
      type: object
      required: [action]
      properties:
        action:
          type: string
          description: |-
            What to do:

            - `join` takes a seat, with an invitation as the secret. The request's `secret` replaces it, or else the
              reply's.
            - `ready` takes `game`, and optionally `placement` and `nonce`, as in the bots' protocol. At one screen,
              `a` gets ready and then `b`.
            - `move` takes `game`, `ply` and `move`. A refused move changes nothing in a casual game.
            - `resign` takes `game`. At one screen, the side to move resigns.
            - `take_back` and `draw` do it, offer it, or accept the same offer. A move or a restart withdraws an
              offer.
            - `decline` turns down an offer, or an invitation, whose match is then cancelled.
            - `leave` voids the game as `abandoned`. Against a friend, this is possible only before the first move.
            - `rematch` gives a new match, with places changed and the same secrets. A friend must `join` it.
            - `confirm` plays a table's `closing_move`.
          x-description-zh: |-
            要做的操作：

            - `join` 入座，以邀请码作为密钥。之后改用请求中的 `secret`；未给出时用响应中的。
            - `ready` 需要 `game`，可另加 `placement` 和 `nonce`，与程序协议相同。同屏双人时，先 `a` 后 `b`。
            - `move` 需要 `game`、`ply` 和 `move`。休闲对局中，被拒绝的着法不产生任何影响。
            - `resign` 认输，需要 `game`。同屏双人时，由行棋方认输。
            - `take_back`（悔棋）和 `draw`（和棋）直接执行、提出请求，或接受对方的同一请求。走棋或服务器重启会撤回请求。
            - `decline` 拒绝请求或邀请；邀请被拒绝后，该场即取消。
            - `leave` 以 `abandoned` 为由作废对局。与好友对弈时，只能在第一手之前使用。
            - `rematch` 开始新的一场，双方交换先后手，密钥不变。好友须 `join` 才能加入。
            - `confirm` 走出对局台的 `closing_move`。
          enum: [join, ready, move, resign, take_back, draw, decline, leave, rematch, confirm]
        party:
          type: string
          description: At a table, the team that gets ready or resigns.
          x-description-zh: 在对局台上，表示哪一队准备好或认输。
          enum: [a, b]
        game:
          type: integer
          description: The game's id.
          x-description-zh: 对局编号。
        ply: {type: integer}
        move: {type: string}
        placement: {type: string}
        nonce: {type: string}
        secret:
          type: string
          description: For `join`, 32 random characters of 0-9 and a-f. With it, a lost reply does not lose the seat.
          x-description-zh: 用于 `join`，为 32 个随机的 0-9、a-f 字符。给出后，即使响应丢失也不会失去座位。
    TeamSeat:
      type: object
      description: Who may play for a team, and against it.
      x-description-zh: 谁可以代表该队下棋，以及该队是否接受挑战。
      required: [team, accepts_challenges, seated, allowance_ms]
      properties:
        team: {type: string}
        accepts_challenges: {type: boolean}
        seated:
          type: boolean
          description: Whether a person or an operator plays for the team.
          x-description-zh: 是否由棋手或操作员代表该队下棋。
        allowance_ms:
          type: integer
          description: The part of each move, and of getting ready, that is not charged. It does not add up.
          x-description-zh: 每一步及准备阶段中不计时的部分，不能累积。
        secret:
          type: string
          description: It holds the seat, and is only in the reply that gives the seat.
          x-description-zh: 座位的密钥，只出现在给出座位的那次响应中。
    SetPosition:
      type: object
      required: [position, side]
      properties:
        position: {type: string}
        side:
          type: string
          description: The side to move.
          x-description-zh: 行棋方。
        analysis:
          type: [object, 'null']
          description: It is as `arbiter-bot solve --json` prints it, or null until it is ready.
          x-description-zh: 与 `arbiter-bot solve --json` 的输出相同；完成之前为 null。
    LiveMove:
      type: object
      description: A move, with the fields of the [Frame](#Frame) after it.
      x-description-zh: 一手棋，以及其后 [Frame](#Frame) 的字段。
      required: [game, match, die, ply, side, turn, move, spent_ms, left_ms, position, next, clocks]
      properties:
        game: {type: integer}
        match: {type: integer}
        die:
          type: [integer, 'null']
          description: The roll for this move, or null in a game without dice.
          x-description-zh: 这一手的骰子点数；没有骰子的棋种为 null。
        ply: {$ref: '#/components/schemas/Move/properties/ply'}
        side: {type: string}
        turn: {$ref: '#/components/schemas/Move/properties/turn'}
        move:
          type: string
          description: The move as a bot sends it, such as `b4c3`.
          x-description-zh: 着法，写法与程序发送的相同，如 `b4c3`。
        spent_ms: {$ref: '#/components/schemas/Move/properties/spent_ms'}
        left_ms: {$ref: '#/components/schemas/Move/properties/left_ms'}
        position: {$ref: '#/components/schemas/Frame/properties/position'}
        check: {$ref: '#/components/schemas/Frame/properties/check'}
        next: {$ref: '#/components/schemas/Frame/properties/next'}
        clocks: {$ref: '#/components/schemas/Frame/properties/clocks'}
        refund_ms: {$ref: '#/components/schemas/Move/properties/refund_ms'}
    LiveEvent:
      type: object
      required: [id, state]
      properties: {id: {type: integer}, state: {type: string}}
    LiveClock:
      type: object
      description: The referee's clocks now, after `ply` moves.
      x-description-zh: 走完 `ply` 手之后，裁判此刻的计时。
      required: [game, ply, clocks, running]
      properties:
        game: {type: integer}
        ply: {type: integer}
        clocks: {$ref: '#/components/schemas/Clocks'}
        running:
          type: array
          description: >-
            The sides whose clocks run. It is empty in a pause, while a paced move is held and while both bots are away.
            It may name both sides during `setup`.
          x-description-zh: 正在计时的各方。暂停期间、着法因限速而等待时、双方程序都离线时为空。`setup` 期间可能包含双方。
          items: {type: string}
    LivePresence:
      type: object
      required: [online]
      properties:
        online:
          type: array
          description: The teams that are online. The stream of a game or a match tells only of its two teams.
          x-description-zh: 在线的队伍。对局或比赛的直播流只涉及对阵的两队。
          items: {type: string}
