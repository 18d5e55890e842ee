SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ begin raise exception '% is append-only', tg_table_name; end $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.blobs (
    hash text NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public.log (
    id integer NOT NULL,
    at text NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    skill text,
    digest text,
    detail text
);
CREATE SEQUENCE public.log_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.log_id_seq OWNED BY public.log.id;
CREATE TABLE public.migrations (
    version integer NOT NULL,
    applied_at text NOT NULL
);
CREATE TABLE public.scrubs (
    requested_at text NOT NULL
);
CREATE TABLE public.sessions (
    hash text NOT NULL,
    user_id text NOT NULL,
    csrf_token text NOT NULL,
    expires_at text NOT NULL
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.setup_tokens (
    hash text NOT NULL,
    expires_at text NOT NULL
);
CREATE TABLE public.skill_reviews (
    skill_id text NOT NULL,
    digest text NOT NULL,
    state text NOT NULL,
    review text NOT NULL,
    findings text,
    approval text,
    requested_at text NOT NULL
);
CREATE TABLE public.skill_versions (
    skill_id text NOT NULL,
    number integer NOT NULL,
    digest text NOT NULL,
    name text NOT NULL,
    slug text NOT NULL,
    author text NOT NULL,
    message text NOT NULL,
    listing text NOT NULL,
    created_at text NOT NULL,
    purged_at text
);
CREATE TABLE public.skills (
    id text NOT NULL,
    tier text NOT NULL,
    owner_id text,
    owner text,
    slug text NOT NULL,
    newest integer NOT NULL,
    state text NOT NULL,
    served integer,
    served_slug text,
    servable_from integer NOT NULL,
    revision integer NOT NULL,
    updated_at text NOT NULL,
    deleted_at text
);
CREATE TABLE public.tokens (
    id text NOT NULL,
    hash text NOT NULL,
    user_id text NOT NULL,
    name text NOT NULL,
    created_at text NOT NULL,
    last_used_at text
);
CREATE TABLE public.users (
    id text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    roles text NOT NULL,
    disabled integer NOT NULL,
    created_at text NOT NULL
);
ALTER TABLE ONLY public.log ALTER COLUMN id SET DEFAULT nextval('public.log_id_seq'::regclass);
INSERT INTO public.blobs VALUES ('73c6798e5a062ec6ceea635563a6fceafaaff2288431fcc30fb231ee523b6a8d', '\x2d2d2d0a6e616d653a207465610a6465736372697074696f6e3a204272657773207465612e0a2d2d2d0a427265772069743a20e88cb62e0a');
INSERT INTO public.blobs VALUES ('b4ef783408656e967433f90473d4d9ecde412e85808b18a6a32c83940b1e5d55', '\x2d2d2d0a6e616d653a207465610a6465736372697074696f6e3a204272657773207465612e0a2d2d2d0a4272657720697420616e65772e0a');
INSERT INTO public.log VALUES (1, '2026-12-30T04:46:23.354Z', 'admin', 'user.create', NULL, NULL, 'admin: member admin');
INSERT INTO public.log VALUES (2, '2026-12-30T04:46:23.639Z', 'admin', 'token.create', NULL, NULL, 'tests');
INSERT INTO public.log VALUES (3, '2026-12-30T04:46:23.936Z', 'admin', 'user.create', NULL, NULL, 'ana: member');
INSERT INTO public.log VALUES (4, '2026-12-30T04:46:24.279Z', 'ana', 'token.create', NULL, NULL, 'tests');
INSERT INTO public.log VALUES (5, '2026-12-30T04:46:24.676Z', 'admin', 'user.create', NULL, NULL, 'rita: member skill_reviewer');
INSERT INTO public.log VALUES (6, '2026-12-30T04:46:24.959Z', 'rita', 'token.create', NULL, NULL, 'tests');
INSERT INTO public.log VALUES (7, '2026-12-30T04:46:24.984Z', 'ana', 'skill.create', '75edf6e6-99c3-4f11-92a4-3ddb584cb151', NULL, NULL);
INSERT INTO public.log VALUES (8, '2026-12-30T04:46:25.026Z', 'ana', 'review.request', 'tea', 'v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214', NULL);
INSERT INTO public.log VALUES (9, '2026-12-30T04:46:25.066Z', '(server)', 'review.analysed', 'tea', 'v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214', 'Risk: low');
INSERT INTO public.log VALUES (10, '2026-12-30T04:46:25.124Z', 'rita', 'review.approve', 'tea', 'v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214', NULL);
INSERT INTO public.log VALUES (11, '2026-12-30T04:46:25.154Z', 'admin', 'team.publish', 'tea', 'v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214', 'Version 1, by ana');
INSERT INTO public.log VALUES (12, '2026-12-30T04:46:25.190Z', 'ana', 'skill.save', '75edf6e6-99c3-4f11-92a4-3ddb584cb151', NULL, NULL);
INSERT INTO public.log VALUES (13, '2026-12-30T04:46:25.216Z', 'ana', 'review.request', 'tea', 'v1:16194a2cceb86a9ae6f162f5d877ed8668df2935f684c91811964fce1a2d1bc7', NULL);
INSERT INTO public.log VALUES (14, '2026-12-30T04:46:25.257Z', '(server)', 'review.analysed', 'tea', 'v1:16194a2cceb86a9ae6f162f5d877ed8668df2935f684c91811964fce1a2d1bc7', 'Risk: low');
INSERT INTO public.log VALUES (15, '2026-12-30T04:46:25.330Z', 'rita', 'review.approve', 'tea', 'v1:16194a2cceb86a9ae6f162f5d877ed8668df2935f684c91811964fce1a2d1bc7', NULL);
INSERT INTO public.log VALUES (16, '2026-12-30T04:46:25.362Z', 'admin', 'team.publish', 'tea', 'v1:16194a2cceb86a9ae6f162f5d877ed8668df2935f684c91811964fce1a2d1bc7', 'Version 2, by ana');
INSERT INTO public.log VALUES (17, '2026-12-30T04:46:25.409Z', 'admin', 'skill.purge', '75edf6e6-99c3-4f11-92a4-3ddb584cb151', NULL, 'Version 2');
INSERT INTO public.log VALUES (18, '2026-12-30T04:46:25.411Z', 'admin', 'team.purge', 'tea', 'v1:16194a2cceb86a9ae6f162f5d877ed8668df2935f684c91811964fce1a2d1bc7', 'Version 2');
INSERT INTO public.log VALUES (19, '2026-12-30T04:46:25.439Z', 'ana', 'skill.save', '75edf6e6-99c3-4f11-92a4-3ddb584cb151', NULL, NULL);
INSERT INTO public.log VALUES (20, '2026-12-30T04:46:25.462Z', 'ana', 'skill.create', '8d0377b7-093c-4cfc-8afb-51a4459ae134', NULL, NULL);
INSERT INTO public.log VALUES (21, '2026-12-30T04:46:25.482Z', 'ana', 'skill.delete', '8d0377b7-093c-4cfc-8afb-51a4459ae134', NULL, NULL);
INSERT INTO public.migrations VALUES (1, '2026-12-30T04:46:22.714Z');
INSERT INTO public.migrations VALUES (2, '2026-12-30T04:46:22.759Z');
INSERT INTO public.migrations VALUES (3, '2026-12-30T04:46:22.775Z');
INSERT INTO public.sessions VALUES ('19da81649332662bb82c32787c3490e9f74c0af669cebf0707d90c1dddd6fe5c', '5653f64e-dee8-44f7-a810-c8d6facd72ef', 'bRKWeafHyux1fdPaI9aabJWpv4N8jfvM8ZjaFdCG3W0', '2027-01-13T04:46:23.355Z');
INSERT INTO public.skill_reviews VALUES ('75edf6e6-99c3-4f11-92a4-3ddb584cb151', 'v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214', 'approved', '{"skill":"tea","digest":"v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214","author":"ana","state":"approved","history":[{"event":"request","by":"ana","at":"2026-12-30T04:46:25.022Z"},{"event":"analysed","by":"(server)","at":"2026-12-30T04:46:25.065Z","risk":"low"},{"event":"approve","by":"rita","at":"2026-12-30T04:46:25.121Z","terms":{"readOnly":false,"offline":false}}],"analysis":{"staticRisk":"low","risk":"low","opinions":[{"reviewer":"ai","reviewed":false,"reason":"No model is configured: set review.ai in the config."}]}}', '[]', '{"approval":{"by":"rita","at":"2026-12-30T04:46:25.121Z","readOnly":false,"offline":false},"accepted":[]}', '2026-12-30T04:46:25.022Z');
INSERT INTO public.skill_reviews VALUES ('426bcaff-1f1c-48d7-9ea5-0171496c9bcf', 'v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214', 'approved', '{"skill":"tea","digest":"v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214","author":"ana","state":"approved","history":[{"event":"request","by":"ana","at":"2026-12-30T04:46:25.022Z"},{"event":"analysed","by":"(server)","at":"2026-12-30T04:46:25.065Z","risk":"low"},{"event":"approve","by":"rita","at":"2026-12-30T04:46:25.121Z","terms":{"readOnly":false,"offline":false}}],"analysis":{"staticRisk":"low","risk":"low","opinions":[{"reviewer":"ai","reviewed":false,"reason":"No model is configured: set review.ai in the config."}]}}', '[]', '{"approval":{"by":"rita","at":"2026-12-30T04:46:25.121Z","readOnly":false,"offline":false},"accepted":[]}', '2026-12-30T04:46:25.022Z');
INSERT INTO public.skill_versions VALUES ('75edf6e6-99c3-4f11-92a4-3ddb584cb151', 1, 'v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214', 'tea', 'tea', 'ana', 'First', '[{"path":"SKILL.md","hash":"73c6798e5a062ec6ceea635563a6fceafaaff2288431fcc30fb231ee523b6a8d","executable":false}]', '2026-12-30T04:46:24.980Z', NULL);
INSERT INTO public.skill_versions VALUES ('426bcaff-1f1c-48d7-9ea5-0171496c9bcf', 1, 'v1:ba7f0d4e8c889e9fc4edea4afefe46f3880750ac57883ad520d9ad2b0946d214', 'tea', 'tea', 'ana', 'Published by admin: First', '[{"path":"SKILL.md","hash":"73c6798e5a062ec6ceea635563a6fceafaaff2288431fcc30fb231ee523b6a8d","executable":false}]', '2026-12-30T04:46:25.151Z', NULL);
INSERT INTO public.skill_versions VALUES ('75edf6e6-99c3-4f11-92a4-3ddb584cb151', 2, 'v1:16194a2cceb86a9ae6f162f5d877ed8668df2935f684c91811964fce1a2d1bc7', 'tea', 'tea', 'ana', '', '[]', '2026-12-30T04:46:25.188Z', '2026-12-30T04:46:25.396Z');
INSERT INTO public.skill_versions VALUES ('426bcaff-1f1c-48d7-9ea5-0171496c9bcf', 2, 'v1:16194a2cceb86a9ae6f162f5d877ed8668df2935f684c91811964fce1a2d1bc7', 'tea', 'tea', 'ana', '', '[]', '2026-12-30T04:46:25.353Z', '2026-12-30T04:46:25.396Z');
INSERT INTO public.skill_versions VALUES ('75edf6e6-99c3-4f11-92a4-3ddb584cb151', 3, 'v1:ef038bd122ae339721221f939be0aaf1e874dc89a4d81c418769422276665c6f', 'tea', 'tea', 'ana', 'Third', '[{"path":"SKILL.md","hash":"b4ef783408656e967433f90473d4d9ecde412e85808b18a6a32c83940b1e5d55","executable":false}]', '2026-12-30T04:46:25.437Z', NULL);
INSERT INTO public.skill_versions VALUES ('8d0377b7-093c-4cfc-8afb-51a4459ae134', 1, 'v1:3c7e46440aa53f2f8bed01eb88162d7b390a2b8b51778e2db893095d3c0f18c4', 'jam', 'jam', 'ana', '', '[]', '2026-12-30T04:46:25.459Z', '2026-12-30T04:46:25.479Z');
INSERT INTO public.skills VALUES ('426bcaff-1f1c-48d7-9ea5-0171496c9bcf', 'team', NULL, NULL, 'tea', 1, 'approved', 1, 'tea', 1, 3, '2026-12-30T04:46:25.410Z', NULL);
INSERT INTO public.skills VALUES ('75edf6e6-99c3-4f11-92a4-3ddb584cb151', 'personal', '153fe53a-645a-4bee-a67e-640c3acb1968', 'ana', 'tea', 3, 'draft', 1, 'tea', 1, 8, '2026-12-30T04:46:25.438Z', NULL);
INSERT INTO public.skills VALUES ('8d0377b7-093c-4cfc-8afb-51a4459ae134', 'personal', '153fe53a-645a-4bee-a67e-640c3acb1968', 'ana', 'jam', 0, 'draft', NULL, NULL, 1, 2, '2026-12-30T04:46:25.482Z', '2026-12-30T04:46:25.482Z');
INSERT INTO public.tokens VALUES ('e4758407-3303-4d01-8b36-7b98261faef7', '2c6714ecbc1edc3bd259833b4b3badc068e838e43f960b564e5708ac20b27b04', '5653f64e-dee8-44f7-a810-c8d6facd72ef', 'tests', '2026-12-30T04:46:23.638Z', '2026-12-30T04:46:23.644Z');
INSERT INTO public.tokens VALUES ('a3a5cef6-ddc2-4e50-ade3-d0bcb5f8628e', '9a1dbe91c17c444d11dcd24242903f751bf2b9df9c627861a582955bbe11733f', '153fe53a-645a-4bee-a67e-640c3acb1968', 'tests', '2026-12-30T04:46:24.276Z', '2026-12-30T04:46:24.964Z');
INSERT INTO public.tokens VALUES ('fd933c05-542b-4953-9a2e-cbbe2951e49f', 'fa76be61ded57b7033a6779f030695f59d0adb61d7ca25940c323c1659fb6e09', '1d76c12d-cbab-4ab1-afa6-55c2f2339e75', 'tests', '2026-12-30T04:46:24.959Z', '2026-12-30T04:46:25.112Z');
INSERT INTO public.users VALUES ('5653f64e-dee8-44f7-a810-c8d6facd72ef', 'admin', 'admin', 'scrypt$32768$8$3$oibE5jFOp2Xfp6u_JQM8hg$bOWnMoEDRdzKLtNdCDXMKTIQ2et2p1dX2bcrM965y7Q', 'member admin', 0, '2026-12-30T04:46:23.354Z');
INSERT INTO public.users VALUES ('153fe53a-645a-4bee-a67e-640c3acb1968', 'ana', 'ana', 'scrypt$32768$8$3$jLY9oDrR1kcJdjKnnfcqrw$oGrInhNVcVzRiuJNjCK2V2Y3yfvF5kRrz9K1xjxHJPc', 'member', 0, '2026-12-30T04:46:23.936Z');
INSERT INTO public.users VALUES ('1d76c12d-cbab-4ab1-afa6-55c2f2339e75', 'rita', 'rita', 'scrypt$32768$8$3$kAVLMm_qogmpdfX52zzigg$F5zjK42UsS47pMljQxGxCot--_lVV_uKOtpAYPTzkMw', 'member skill_reviewer', 0, '2026-12-30T04:46:24.676Z');
SELECT pg_catalog.setval('public.log_id_seq', 21, true);
ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.setup_tokens
    ADD CONSTRAINT setup_tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.skill_reviews
    ADD CONSTRAINT skill_reviews_pkey PRIMARY KEY (skill_id, digest);
ALTER TABLE ONLY public.skill_versions
    ADD CONSTRAINT skill_versions_pkey PRIMARY KEY (skill_id, number);
ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX skill_reviews_digest ON public.skill_reviews USING btree (digest);
CREATE INDEX skill_reviews_queue ON public.skill_reviews USING btree (state, requested_at);
CREATE INDEX skill_versions_digest ON public.skill_versions USING btree (digest);
CREATE UNIQUE INDEX skills_personal ON public.skills USING btree (owner_id, slug) WHERE (deleted_at IS NULL);
CREATE INDEX skills_served ON public.skills USING btree (served_slug);
CREATE UNIQUE INDEX skills_team ON public.skills USING btree (slug) WHERE (tier = 'team'::text);
CREATE INDEX tokens_by_user ON public.tokens USING btree (user_id);
CREATE TRIGGER blobs_append_only BEFORE UPDATE OR TRUNCATE ON public.blobs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER log_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER skill_versions_append_only BEFORE DELETE OR TRUNCATE ON public.skill_versions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER skill_versions_no_update BEFORE UPDATE ON public.skill_versions FOR EACH ROW WHEN (((old.purged_at IS NOT NULL) OR (new.purged_at IS NULL))) EXECUTE FUNCTION public.refuse_change();
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.skill_reviews
    ADD CONSTRAINT skill_reviews_skill_id_fkey FOREIGN KEY (skill_id) REFERENCES public.skills(id);
ALTER TABLE ONLY public.skill_versions
    ADD CONSTRAINT skill_versions_skill_id_fkey FOREIGN KEY (skill_id) REFERENCES public.skills(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
