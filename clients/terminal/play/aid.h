// What the files of aids share.
#pragma once

#include "clients/terminal/play/ui.h"

typedef struct {
    PlayUi *ui;
    Words *words;     // those after the aid's name
    const char *rest; // the same, as typed
    Refusal *refusal;
} Call;

// False, with a refusal, if any word is left over.
bool call_is_read(Call call);
bool call_take_place(Call call, Point *place);

// aids_map.c
void aid_look(Call call);
void aid_sight(Call call);
void aid_ruler(Call call);
void aid_zoom(Call call);
void aid_map(Call call);

// aids_talk.c
void aid_say(Call call);
void aid_shout(Call call);
void aid_allies(Call call);
void aid_ping(Call call);
void aid_arrow(Call call);

// aids_team.c
void aid_team(Call call);
void aid_deal(Call call);
void aid_hand_over(Call call);

// aids_travel.c
void aid_rematch(Call call);
void aid_battle(Call call);
void aid_campaign(Call call);
