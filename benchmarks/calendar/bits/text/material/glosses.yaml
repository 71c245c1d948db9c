# For each language, English words that the rules know, and the words that stand for them.
French:
  slot: créneau, créneaux, plage, plages, slot, slots
  agent: agent
  i: je, j'ai, moi, mes, mon
  you: vous, tu, toi
  free: libre, libres
  available: disponible, disponibles, dispo, disponibilités
  busy: occupé, occupée, occupés, pris, prise
  blocked: bloqué, bloqués
  impossible: impossible, impossibles, indisponible, indisponibles, exclu, exclus
  works: convient, conviennent, possible, possibles, peux, me va
  costs: coût, coûte, coûtent, coûterait, coûteraient
  total: total, totaux
  not: pas, aucun, ni
  and: et, ou
  but: mais
  except: sauf
  only: seulement, uniquement, seul, seuls
  the rest: le reste, les autres
  if: si, s'il
  propose: propose, suggère, d'accord, confirme, préfère, partons
Spanish:
  slot: franja, franjas, hueco, huecos, horario, horarios, turno, turnos, slot, slots
  agent: agente
  i: yo, mi, mis, mí, tengo, estoy
  you: tú, te, usted, ustedes
  free: libre, libres
  available: disponible, disponibles, disponibilidad
  busy: ocupado, ocupada, ocupados, ocupadas
  blocked: bloqueado, bloqueada, bloqueados, bloqueadas
  impossible: imposible, imposibles
  works: puedo, posible, posibles, viene bien, va bien, funciona
  costs: coste, costo, cuesta, cuestan, costaría, costarían
  total: total, totales
  not: "no, ni, ningún, ninguna"
  and: y, o
  but: pero
  except: excepto, salvo
  only: solo, sólo, únicamente, únicos, únicas
  the rest: el resto, los demás, las demás, lo demás
  if: si
  propose: propongo, sugiero, de acuerdo, confirmo, prefiero
Portuguese:
  slot: horário, horários, slot, slots
  agent: agente
  i: eu, meu, meus, mim, tenho, estou
  you: você, vocês
  free: livre, livres
  available: disponível, disponíveis
  busy: ocupado, ocupada, ocupados
  blocked: bloqueado, bloqueados
  impossible: impossível, impossíveis, indisponível, indisponíveis
  works: posso, consigo, possível, funciona
  costs: custo, custa, custam, custaria, custariam
  total: total, totais
  not: não, nem, nenhum
  and: e, ou
  but: mas
  except: exceto
  only: só, apenas, somente, únicos
  the rest: o resto, os demais, os outros, restantes
  if: se
  propose: proponho, sugiro, combinado, confirmo, prefiro
Italian:
  slot: fascia, fasce, slot
  agent: agente
  i: io, mio, miei, mie, ho
  you: tu, te, voi
  free: libero, libera, liberi, libere
  available: disponibile, disponibili
  busy: occupato, occupata, occupati, occupate, impegnato
  blocked: bloccato, bloccata, bloccati, bloccate
  impossible: impossibile, impossibili
  works: posso, possibile, va bene, vanno bene
  costs: costo, costa, costano, costerebbe
  total: totale, totali
  not: non, né, nessuno
  and: e, o
  but: ma
  except: tranne
  only: solo, soltanto, unici
  the rest: il resto, gli altri, le altre
  if: se
  propose: propongo, suggerisco, d'accordo, confermo, preferisco
German:
  slot: zeitfenster, termin, termine, slot, slots
  agent: agent
  i: ich, mir, mich, meine, mein
  you: du, dir, ihr, euch
  free: frei, freie, freien
  available: verfügbar
  busy: belegt, besetzt, beschäftigt
  blocked: blockiert, gesperrt
  impossible: unmöglich, ausgeschlossen
  works: passt, passen, geht, gehen, kann, möglich
  costs: kosten, kostet
  total: summe, summen, gesamtkosten
  not: nicht, kein, keine, weder
  and: und, oder, sowie
  but: aber
  except: ausser
  only: nur, einzigen
  the rest: der rest, alle anderen, übrigen, alles andere
  if: wenn, falls, ob
  propose: schlage, vorschlag, einverstanden, bestätige, nehmen wir
Russian:
  slot: слот, слоты, слоте, слотах, слотов
  agent: агент, агента
  i: я, меня, мне, мои
  you: вы, вас, вам, ты, тебе
  free: свободен, свободна, свободно, свободны, свободные
  available: доступен, доступны
  busy: занят, занята, занято, заняты
  blocked: заблокирован, заблокированы
  impossible: невозможно, невозможен, невозможны, недоступен, недоступны
  works: могу, подходит, подходят
  costs: стоимость, стоит, стоят, цена
  total: сумма, итого
  not: не, нет, ни
  and: и, или
  but: но, а
  except: кроме
  only: только
  the rest: остальные, остальное
  if: если, ли
  propose: предлагаю, согласен, согласна, подтверждаю, давайте
Chinese:
  slot: 时段, 时间段, 時段, 时隙
  agent: 智能体, 代理
  i: 我
  you: 你, 您
  free: 有空, 空闲, 空閒, 空着
  available: 可用
  busy: 没空, 占用, 忙, 有安排, 有事
  blocked: 锁定, 固定
  impossible: 不行, 不可用, 无法, 不可能, 不能
  works: 可以, 可行, 没问题
  costs: 成本, 代价, 费用
  total: 总, 合计, 累计
  not: 不, 没有
  and: 和, 或, 以及
  but: 但
  only: 只, 仅
  the rest: 其余, 其他
  if: 如果, 是否, 吗
  propose: 建议, 提议, 同意, 确认
Japanese:
  slot: スロット, 枠
  agent: エージェント
  i: 私, こちら
  you: あなた
  free: 空いて, 空き
  busy: 埋まって, 予定があ, 空いていません, 空いていない
  impossible: 不可, 無理, できません
  works: 可能, 大丈夫
  costs: コスト, 費用
  total: 合計, 累計
  and: と, および
  only: だけ, のみ
  the rest: それ以外, その他, 残り
  if: もし, ですか, ますか, でしょうか
  propose: 提案, 賛成, しましょう, 了解
Korean:
  slot: 슬롯, 시간대
  agent: 에이전트
  i: 저는, 제가, 저의
  free: 비어, 여유
  busy: 일정이 있, 바쁩
  impossible: 불가, 안 됩니다, 안됩니다
  works: 가능, 괜찮
  costs: 비용
  total: 합계, 누적
  and: 및
  only: 오직
  the rest: 나머지, 그 외
  if: 만약, 까요
  propose: 제안, 동의
Dutch:
  slot: tijdslot, tijdsloten, tijdslots, slot, slots
  agent: agent
  i: ik, mij, mijn
  you: jij, jullie
  free: vrij, vrije
  available: beschikbaar
  busy: bezet
  blocked: geblokkeerd
  impossible: onmogelijk
  works: kan, past, passen, mogelijk
  costs: kost, kosten
  total: totaal, totalen
  not: niet, geen
  and: en, of
  but: maar
  except: behalve
  only: alleen, enige
  the rest: de rest, alle andere, overige
  if: als, indien
  propose: stel, voorstel, akkoord, bevestig
Polish:
  slot: slot, sloty, slotach, slocie, termin, terminy, terminach
  agent: agent
  i: ja, mi, mnie, mam, moje, jestem
  free: wolny, wolna, wolne
  available: dostępny, dostępna, dostępne
  busy: zajęty, zajęta, zajęte
  blocked: zablokowany, zablokowane
  impossible: niemożliwy, niemożliwe, odpada, odpadają
  works: mogę, pasuje, pasują
  costs: koszt, kosztuje, kosztują
  total: suma, łącznie
  not: nie, ani
  and: i, oraz, lub
  but: ale
  except: oprócz
  only: tylko, jedynie
  the rest: reszta, pozostałe
  if: jeśli, czy
  propose: proponuję, zgoda, potwierdzam
